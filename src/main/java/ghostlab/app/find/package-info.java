/** What the finder lists, and how typed words choose among it. */
@NullMarked
package ghostlab.app.find;

import org.jspecify.annotations.NullMarked;
