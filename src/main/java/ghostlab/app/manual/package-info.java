/** The bundled manual: its pages as HTML, and the places that their links lead to. */
@NullMarked
package ghostlab.app.manual;

import org.jspecify.annotations.NullMarked;
