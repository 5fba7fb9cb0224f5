/** What is shown: the selection, the overlays, and the frames that painters draw from. */
@NullMarked
package ghostlab.view;

import org.jspecify.annotations.NullMarked;
