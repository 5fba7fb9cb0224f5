/** Components that show a board or a chart. */
@NullMarked
package ghostlab.ui.canvas;

import org.jspecify.annotations.NullMarked;
