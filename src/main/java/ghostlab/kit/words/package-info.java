/** Sentences, and those about a search. */
@NullMarked
package ghostlab.kit.words;

import org.jspecify.annotations.NullMarked;
