/** What a workspace is, and what it can ask of the window. */
@NullMarked
package ghostlab.kit.shell;

import org.jspecify.annotations.NullMarked;
