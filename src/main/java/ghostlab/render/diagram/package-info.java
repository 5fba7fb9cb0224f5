/** The state machine, the search tree and the timeline. */
@NullMarked
package ghostlab.render.diagram;

import org.jspecify.annotations.NullMarked;
