/** The one list of features. */
@NullMarked
package ghostlab.app;

import org.jspecify.annotations.NullMarked;
