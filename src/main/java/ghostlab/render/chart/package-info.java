/** JFreeChart builders, in the window's colours and fonts. */
@NullMarked
package ghostlab.render.chart;

import org.jspecify.annotations.NullMarked;
