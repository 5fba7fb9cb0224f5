/** Runs students' programs in child processes, and turns their answers into traces and commands. */
@NullMarked
package ghostlab.program;

import org.jspecify.annotations.NullMarked;
