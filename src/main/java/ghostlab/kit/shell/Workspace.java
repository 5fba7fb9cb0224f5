package ghostlab.kit.shell;

import ghostlab.kit.widget.Menu;
import ghostlab.kit.widget.MenuEntry;
import ghostlab.kit.widget.UiAction;
import java.util.List;
import javax.swing.JComponent;

/** One tab of the window. It is built when it is first visited, and does nothing while another is showing. */
public interface Workspace {
    JComponent view();

    /** Its own entries in the File menu. */
    List<? extends MenuEntry> fileEntries();

    /** The menus between File and View. */
    List<Menu> menus();

    /** Its own entries in the View menu. */
    List<? extends MenuEntry> viewEntries();

    /** Where the manual speaks of it, written as a link in {@code docs} would be. */
    default String manualPage() {
        return "workbench.md";
    }

    /** Actions that have keys but no place in a menu. */
    default List<UiAction> keyActions() {
        return List.of();
    }

    /** Called 60 times a second while it is showing. */
    default void frame(int frames) {}

    /** Called when another workspace or a dialog takes over. */
    default void rest() {}

    /** The work here that could be lost. */
    default List<Document<?>> documents() {
        return List.of();
    }
}
