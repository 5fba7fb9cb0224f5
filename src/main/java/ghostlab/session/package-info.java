/** What is open and playing. It has no Swing, so it is tested without a window. */
@NullMarked
package ghostlab.session;

import org.jspecify.annotations.NullMarked;
