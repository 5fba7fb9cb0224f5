package ghostlab.app.window;

import ghostlab.app.manual.window.ManualWindow;
import ghostlab.kit.widget.Menu;
import ghostlab.kit.widget.MenuEntry;
import ghostlab.kit.widget.UiAction;
import java.util.List;
import java.util.function.Supplier;
import javax.swing.JFrame;
import org.jspecify.annotations.Nullable;

/** The Help menu's two ways to find things: the finder and the manual. */
final class Guides {
    private final JFrame frame;
    private final Workspaces workspaces;
    private final FileOpener opener;
    private @Nullable ManualWindow manual;

    Guides(JFrame frame, Workspaces workspaces, FileOpener opener) {
        this.frame = frame;
        this.workspaces = workspaces;
        this.opener = opener;
    }

    /** {@code menus} gives those that are showing. */
    MenuEntry entries(Supplier<List<Menu>> menus) {
        return MenuEntry.group(List.of(
                new UiAction("find", () -> new Catalogue(workspaces, opener, this::showManual).find(frame, menus.get()))
                        .keys("menu K"),
                new UiAction("manual", () -> showManual(workspaces.current().manualPage())).keys("shift F1")));
    }

    private void showManual(String address) {
        if (manual != null && manual.isOpen()) {
            manual.show(address);
        } else {
            manual = new ManualWindow(frame, address);
        }
    }
}
