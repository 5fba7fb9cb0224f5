/** The command line's root, and the commands that take any kind of file. */
@NullMarked
package ghostlab.app.command;

import org.jspecify.annotations.NullMarked;
