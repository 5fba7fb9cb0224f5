/** Actions, menus and controls in our theme. */
@NullMarked
package ghostlab.kit.widget;

import org.jspecify.annotations.NullMarked;
