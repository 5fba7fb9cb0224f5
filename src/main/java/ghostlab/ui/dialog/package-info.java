/** Dialogs that choose a file or wait for work. */
@NullMarked
package ghostlab.ui.dialog;

import org.jspecify.annotations.NullMarked;
