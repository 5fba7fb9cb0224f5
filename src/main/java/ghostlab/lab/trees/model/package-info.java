/** The lab of game trees: its scene, results and frames, and its exercise. */
@NullMarked
package ghostlab.lab.trees.model;

import org.jspecify.annotations.NullMarked;
