/** What a student's Java program sees. It runs in a process of its own, and uses nothing else of GhostLab's. */
@NullMarked
package ghostlab.student;

import org.jspecify.annotations.NullMarked;
