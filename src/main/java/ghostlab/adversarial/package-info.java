/** Looking ahead against an opponent, on a written tree or a maze that is played in turns. */
@NullMarked
package ghostlab.adversarial;

import org.jspecify.annotations.NullMarked;
