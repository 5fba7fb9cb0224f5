/** The layers that a maze and a search on it are drawn in, and their legend. */
@NullMarked
package ghostlab.kit.board;

import org.jspecify.annotations.NullMarked;
