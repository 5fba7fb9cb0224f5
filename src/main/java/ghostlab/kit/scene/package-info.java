/** A lesson's scene: its script, its figures, and writing it back. */
@NullMarked
package ghostlab.kit.scene;

import org.jspecify.annotations.NullMarked;
