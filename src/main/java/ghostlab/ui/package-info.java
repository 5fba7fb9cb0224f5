/** The window, which arranges the workspaces. Their panels observe the session and never one another. */
@NullMarked
package ghostlab.ui;

import org.jspecify.annotations.NullMarked;
