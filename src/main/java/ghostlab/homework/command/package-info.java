/** The commands that set, mark and grade. */
@NullMarked
package ghostlab.homework.command;

import org.jspecify.annotations.NullMarked;
