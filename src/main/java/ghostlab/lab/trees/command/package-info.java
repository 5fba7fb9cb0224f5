/** The command that looks ahead. */
@NullMarked
package ghostlab.lab.trees.command;

import org.jspecify.annotations.NullMarked;
