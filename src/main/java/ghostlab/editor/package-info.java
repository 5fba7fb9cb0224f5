/** A maze that is being drawn, its review and its painter. */
@NullMarked
package ghostlab.editor;

import org.jspecify.annotations.NullMarked;
