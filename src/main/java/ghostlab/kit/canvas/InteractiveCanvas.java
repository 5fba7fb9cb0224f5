package ghostlab.kit.canvas;

import ghostlab.kit.widget.Menu;
import ghostlab.kit.widget.MenuEntry;
import ghostlab.kit.widget.UiAction;
import ghostlab.kit.widget.Widgets;
import ghostlab.kit.words.Words;
import ghostlab.maze.Direction;
import java.awt.event.MouseAdapter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javax.swing.JPanel;
import javax.swing.ToolTipManager;

/** A board that zooms, and has a cursor for those who use the keyboard. */
public abstract class InteractiveCanvas extends JPanel {
    private static final double ZOOM_STEP = 1.3;

    protected InteractiveCanvas() {
        super(null);
    }

    /** Subclasses call this last in their constructors. */
    protected final void listen(String key, MouseAdapter pointer) {
        Widgets.named(this, key);
        setFocusable(true);
        ToolTipManager.sharedInstance().registerComponent(this);
        addMouseListener(pointer);
        addMouseMotionListener(pointer);
        addMouseWheelListener(pointer);
    }

    /** With 0, shows the whole board. */
    protected abstract void zoom(double factor);

    protected abstract void moveCursor(Direction way);

    protected abstract void clickCursor();

    protected abstract void openMenuAtCursor();

    /** Shows the whole board, with no cursor on it. */
    public abstract void reset();

    /** Zooming and the keyboard cursor, for whichever canvas is in use when they are called on. */
    public static List<UiAction> actions(Supplier<InteractiveCanvas> canvas) {
        List<UiAction> actions = new ArrayList<>(List.of(
                new UiAction("zoom-in", () -> canvas.get().zoom(ZOOM_STEP)).keys("PLUS", "EQUALS", "ADD"),
                new UiAction("zoom-out", () -> canvas.get().zoom(1 / ZOOM_STEP)).keys("MINUS", "SUBTRACT"),
                new UiAction("zoom-fit", () -> canvas.get().zoom(0)).keys("Z")));
        for (Direction way : Direction.ALL) {
            actions.add(new UiAction("cursor-" + way, () -> canvas.get().moveCursor(way)).keys("alt " + way.name()));
        }
        actions.add(new UiAction("cursor-click", () -> canvas.get().clickCursor()).keys("alt ENTER"));
        actions.add(new UiAction("cursor-menu", () -> canvas.get().openMenuAtCursor()).keys("alt M", "CONTEXT_MENU"));
        actions.subList(3, actions.size())
                .forEach(action -> action.when(() -> canvas.get().isShowing()));
        return actions;
    }

    /** The same actions as menu entries, with the cursor's in a submenu. */
    public static List<MenuEntry> menu(List<UiAction> actions) {
        return List.of(
                actions.get(0),
                actions.get(1),
                actions.get(2),
                new Menu(Words.of("menu.cursor"), () -> actions.subList(3, actions.size())));
    }
}
