package ghostlab.app.window;

import java.awt.Component;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JPanel;
import javax.swing.JSlider;
import javax.swing.JTabbedPane;
import javax.swing.JTable;
import javax.swing.KeyStroke;
import javax.swing.MenuSelectionManager;
import javax.swing.plaf.basic.BasicArrowButton;
import javax.swing.text.JTextComponent;

/** What a hand can do to a control, chosen at random. It knows Swing's kinds of control and nothing of ours. */
final class Gestures {
    private static final List<String> TYPED =
            List.of("1", "2", "3", "7", "15", "40", "0", "-1", "", "6,5", "2s", "İß 99999999999", "<html><b>x");

    /** Something to do, with a name for the log. */
    record Gesture(String name, Runnable work) {}

    private final Random dice;

    Gestures(Random dice) {
        this.dice = dice;
    }

    <T> T oneOf(List<T> choices) {
        return choices.get(dice.nextInt(choices.size()));
    }

    static boolean canHandle(Component control) {
        boolean surface = control instanceof JPanel
                && control.getMouseListeners().length + control.getMouseMotionListeners().length > 0;
        return control.isShowing()
                && control.isEnabled()
                && control.getWidth() > 0
                && control.getHeight() > 0
                && (surface
                        || control instanceof JTextComponent text && text.isEditable()
                        || control instanceof AbstractButton && !(control instanceof BasicArrowButton)
                        || Stream.of(JComboBox.class, JSlider.class, JTabbedPane.class, JList.class, JTable.class)
                                .anyMatch(kind -> kind.isInstance(control)));
    }

    Gesture on(Component control) {
        String name =
                Objects.requireNonNullElse(control.getName(), control.getClass().getSimpleName());
        if (control instanceof AbstractButton button) {
            return new Gesture("press " + name + " " + button.getText(), () -> press(button));
        }
        if (control instanceof JTextComponent field) {
            String text = oneOf(TYPED);
            return new Gesture("type '" + text + "' in " + name, () -> type(field, text));
        }
        if (control instanceof JComboBox<?> combo && combo.getItemCount() > 0) {
            int item = dice.nextInt(combo.getItemCount());
            return new Gesture("choose " + item + " in " + name, () -> combo.setSelectedIndex(item));
        }
        if (control instanceof JTabbedPane tabs) {
            int tab = dice.nextInt(tabs.getTabCount());
            return new Gesture("show " + tabs.getTitleAt(tab), () -> tabs.setSelectedIndex(tab));
        }
        return point((JComponent) control, name);
    }

    private static void press(AbstractButton button) {
        if (button instanceof JMenuItem && !(button instanceof JMenu)) {
            MenuSelectionManager.defaultManager().clearSelectedPath();
        }
        button.doClick(0);
    }

    private static void type(JTextComponent field, String text) {
        field.requestFocusInWindow();
        field.setText(text);
    }

    static Gesture key(Component target, KeyStroke key) {
        return new Gesture(
                "key " + key,
                () -> IntStream.of(KeyEvent.KEY_PRESSED, KeyEvent.KEY_RELEASED)
                        .forEach(id -> target.dispatchEvent(new KeyEvent(
                                target, id, 0, key.getModifiers(), key.getKeyCode(), KeyEvent.CHAR_UNDEFINED))));
    }

    private Gesture point(JComponent control, String name) {
        Point from = somewhereOn(control);
        int kind = dice.nextInt(6);
        if (kind == 0) {
            int notches = dice.nextInt(9) - 4;
            return new Gesture(
                    "wheel on " + name,
                    () -> control.dispatchEvent(new MouseWheelEvent(
                            control,
                            MouseEvent.MOUSE_WHEEL,
                            0,
                            0,
                            from.x,
                            from.y,
                            0,
                            false,
                            MouseWheelEvent.WHEEL_UNIT_SCROLL,
                            3,
                            notches)));
        }
        int button = kind == 1 ? MouseEvent.BUTTON3 : MouseEvent.BUTTON1;
        Point to = kind < 4 ? from : somewhereOn(control);
        return new Gesture("button " + button + (to.equals(from) ? " clicks " : " drags on ") + name, () -> {
            MouseEvent hover = mouse(control, MouseEvent.MOUSE_MOVED, from, MouseEvent.NOBUTTON);
            control.dispatchEvent(hover);
            control.getToolTipText(hover);
            control.dispatchEvent(mouse(control, MouseEvent.MOUSE_PRESSED, from, button));
            control.dispatchEvent(mouse(control, MouseEvent.MOUSE_DRAGGED, to, button));
            control.dispatchEvent(mouse(control, MouseEvent.MOUSE_RELEASED, to, button));
            control.dispatchEvent(
                    mouse(control, to.equals(from) ? MouseEvent.MOUSE_CLICKED : MouseEvent.MOUSE_EXITED, to, button));
        });
    }

    private Point somewhereOn(JComponent control) {
        Rectangle seen = control.getVisibleRect();
        return new Point(
                seen.x + dice.nextInt(Math.max(1, seen.width)), seen.y + dice.nextInt(Math.max(1, seen.height)));
    }

    private static MouseEvent mouse(Component control, int id, Point at, int button) {
        boolean held = id == MouseEvent.MOUSE_PRESSED || id == MouseEvent.MOUSE_DRAGGED;
        return new MouseEvent(
                control, id, 0, held ? InputEvent.getMaskForButton(button) : 0, at.x, at.y, 1, false, button);
    }
}
