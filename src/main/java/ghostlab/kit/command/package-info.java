/** What commands share: tables, notes and options. */
@NullMarked
package ghostlab.kit.command;

import org.jspecify.annotations.NullMarked;
