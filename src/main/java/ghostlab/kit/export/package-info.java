/** Pictures, animations and pages to print. */
@NullMarked
package ghostlab.kit.export;

import org.jspecify.annotations.NullMarked;
