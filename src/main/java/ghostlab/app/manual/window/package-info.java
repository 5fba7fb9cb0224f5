/** The window that shows the manual. */
@NullMarked
package ghostlab.app.manual.window;

import org.jspecify.annotations.NullMarked;
