/** Finds each student's program in a folder, runs it and grades it. */
@NullMarked
package ghostlab.homework.grading;

import org.jspecify.annotations.NullMarked;
