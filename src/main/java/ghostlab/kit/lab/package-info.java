/** What every lab is built from, apart from its panels. */
@NullMarked
package ghostlab.kit.lab;

import org.jspecify.annotations.NullMarked;
