/** What a ghost knows, and how it decides what to do and where to aim. */
@NullMarked
package ghostlab.ghost.mind;

import org.jspecify.annotations.NullMarked;
