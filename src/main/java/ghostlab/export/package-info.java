/** Pictures, animations and pages to print. */
@NullMarked
package ghostlab.export;

import org.jspecify.annotations.NullMarked;
