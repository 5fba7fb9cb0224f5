@NullMarked
package ghostlab.ui.trees;

import org.jspecify.annotations.NullMarked;
