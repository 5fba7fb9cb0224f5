/** What is shown of a game, and its reasons in words. */
@NullMarked
package ghostlab.play.model;

import org.jspecify.annotations.NullMarked;
