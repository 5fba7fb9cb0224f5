/** The finder's dialog. */
@NullMarked
package ghostlab.app.find.window;

import org.jspecify.annotations.NullMarked;
