package ghostlab.kit.shell;

import ghostlab.kit.widget.Dialogs;
import ghostlab.kit.words.Words;
import java.awt.Component;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/**
 * Work that can be lost. A workspace lists its documents, and the window then asks before quitting and keeps recovery
 * copies. The workspace itself calls {@link #mayDiscard} before it replaces one.
 *
 * @param name finds its question, {@code unsaved.<name>}, and its line in the offer, {@code recovery.<name>}
 * @param unsaved what no file holds, or null if there is nothing. It is quick to make, never changes, and can be
 *     written as JSON on another thread
 * @param save asks where to save it, and says whether it was saved
 * @param recover puts a copy back as unsaved work
 */
public record Document<C>(
        String name, Class<C> type, Supplier<@Nullable C> unsaved, BooleanSupplier save, Consumer<C> recover) {
    public boolean isUnsaved() {
        return unsaved.get() != null;
    }

    public boolean offerToSave() {
        return save.getAsBoolean();
    }

    /** Offers to save it if need be, and says whether to go ahead. */
    public boolean mayDiscard(Component parent) {
        if (!isUnsaved()) {
            return true;
        }
        JComponent question = Dialogs.text(Words.of("unsaved." + name));
        String answer = Dialogs.ask(parent, "unsaved.title", question, "unsaved.save", "unsaved.discard", "cancel");
        return answer.equals("unsaved.discard") || (answer.equals("unsaved.save") && offerToSave());
    }
}
