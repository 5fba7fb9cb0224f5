/** Whole boards, made by stacking layers. */
@NullMarked
package ghostlab.render.board;

import org.jspecify.annotations.NullMarked;
