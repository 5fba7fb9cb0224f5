/** Controls, menus and questions in the window's style. */
@NullMarked
package ghostlab.ui.widget;

import org.jspecify.annotations.NullMarked;
