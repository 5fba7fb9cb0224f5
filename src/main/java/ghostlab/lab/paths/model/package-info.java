/** The lab of paths: its scene, results and frames, and its exercise. */
@NullMarked
package ghostlab.lab.paths.model;

import org.jspecify.annotations.NullMarked;
