/** Many searches, summed up in a chart. */
@NullMarked
package ghostlab.lab.paths.study;

import org.jspecify.annotations.NullMarked;
