/** The menu and the console for students' programs. */
@NullMarked
package ghostlab.kit.program;

import org.jspecify.annotations.NullMarked;
