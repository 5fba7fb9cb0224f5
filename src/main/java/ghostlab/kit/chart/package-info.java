/** The look that all charts share. */
@NullMarked
package ghostlab.kit.chart;

import org.jspecify.annotations.NullMarked;
