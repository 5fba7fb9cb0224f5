/** The panels that every lab has: its workspace, its panes and its exercise. */
@NullMarked
package ghostlab.kit.lab.window;

import org.jspecify.annotations.NullMarked;
