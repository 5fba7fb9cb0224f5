/** The commands that solve and mark searches. */
@NullMarked
package ghostlab.lab.paths.command;

import org.jspecify.annotations.NullMarked;
