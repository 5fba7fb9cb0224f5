/** Parts of a model that panels watch, and the user's preferences. */
@NullMarked
package ghostlab.kit.state;

import org.jspecify.annotations.NullMarked;
