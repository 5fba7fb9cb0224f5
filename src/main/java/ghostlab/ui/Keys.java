package ghostlab.ui;

import ghostlab.ui.widget.UiAction;
import java.awt.Component;
import java.awt.KeyEventDispatcher;
import java.awt.event.KeyEvent;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JComboBox;
import javax.swing.JFrame;
import javax.swing.KeyStroke;
import javax.swing.MenuSelectionManager;
import javax.swing.SwingUtilities;
import javax.swing.text.JTextComponent;

/** Sends key presses to actions wherever the focus is, so that the arrows still steer after a button or list was clicked. */
final class Keys implements KeyEventDispatcher {
    private final JFrame frame;
    private final Supplier<Stream<UiAction>> actions;
    private int taken = KeyEvent.VK_UNDEFINED;

    Keys(JFrame frame, Supplier<Stream<UiAction>> actions) {
        this.frame = frame;
        this.actions = actions;
    }

    @Override
    public boolean dispatchKeyEvent(KeyEvent event) {
        if (event.getID() != KeyEvent.KEY_PRESSED) {
            // The rest of a key that was taken must not reach a button, which would see Space as a click.
            boolean ours = taken != KeyEvent.VK_UNDEFINED
                    && (event.getID() == KeyEvent.KEY_TYPED || event.getKeyCode() == taken);
            taken = ours && event.getID() == KeyEvent.KEY_RELEASED ? KeyEvent.VK_UNDEFINED : taken;
            return ours;
        }
        taken = KeyEvent.VK_UNDEFINED;
        Component focus = event.getComponent();
        if (SwingUtilities.getRoot(focus) != frame
                || MenuSelectionManager.defaultManager().getSelectedPath().length > 0
                || belongsTo(focus, event)) {
            return false;
        }
        KeyStroke stroke = KeyStroke.getKeyStrokeForEvent(event);
        Optional<UiAction> action =
                actions.get().filter(each -> each.strokes().contains(stroke)).findFirst();
        if (action.isPresent()) {
            taken = event.getKeyCode();
            action.get().perform();
        }
        return action.isPresent();
    }

    /** A text field keeps what is typed into it, and an open drop-down list its arrows. */
    private static boolean belongsTo(Component focus, KeyEvent event) {
        int key = event.getKeyCode();
        boolean global = (key >= KeyEvent.VK_F1 && key <= KeyEvent.VK_F12)
                || key == KeyEvent.VK_PAGE_UP
                || key == KeyEvent.VK_PAGE_DOWN;
        if (focus instanceof JTextComponent text && text.isEditable() && !global) {
            return !(event.isControlDown() || event.isMetaDown())
                    || text.getActionForKeyStroke(KeyStroke.getKeyStrokeForEvent(event)) != null;
        }
        return focus instanceof JComboBox<?> combo && combo.isPopupVisible();
    }
}
