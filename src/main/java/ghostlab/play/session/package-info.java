/** A game that is open: playing, stepping and inspecting it. */
@NullMarked
package ghostlab.play.session;

import org.jspecify.annotations.NullMarked;
