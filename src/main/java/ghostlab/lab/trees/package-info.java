/** The lab of game trees: minimax, alpha-beta and expectimax. */
@NullMarked
package ghostlab.lab.trees;

import org.jspecify.annotations.NullMarked;
