/** Writing, choosing and watching students' programs. */
@NullMarked
package ghostlab.ui.programs;

import org.jspecify.annotations.NullMarked;
