package ghostlab.kit.widget;

import ghostlab.files.BadInputException;
import ghostlab.kit.words.Words;
import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.Frame;
import java.awt.KeyboardFocusManager;
import java.awt.Rectangle;
import java.awt.Window;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JOptionPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Questions, forms and refusals. */
public final class Dialogs {
    private static final int MOST_WARNINGS = 8;

    private Dialogs() {}

    public static @Nullable Window windowOf(@Nullable Component component) {
        if (component == null) {
            Window active =
                    KeyboardFocusManager.getCurrentKeyboardFocusManager().getActiveWindow();
            return active != null
                    ? active
                    : Stream.of(Frame.getFrames())
                            .filter(Frame::isShowing)
                            .findFirst()
                            .orElse(null);
        }
        return component instanceof Window window ? window : SwingUtilities.getWindowAncestor(component);
    }

    /** Runs some work, and shows the reason if it refuses its input. Says whether it went through. */
    public static boolean guard(Runnable work) {
        try {
            work.run();
            return true;
        } catch (BadInputException refusal) {
            ask(null, "refusal.title", text(refusal.getMessage()), "ok");
            return false;
        }
    }

    /** Lists what is wrong with a file that could be opened all the same. */
    public static void warn(Component parent, String titleKey, List<String> warnings) {
        ask(parent, titleKey, text(warnings.stream().limit(MOST_WARNINGS).collect(Collectors.joining("\n\n"))), "ok");
    }

    /** Wrapped plain text that can be selected and copied. */
    public static JTextArea text(String message) {
        JTextArea area = new JTextArea(message);
        area.setName("message");
        area.setEditable(false);
        area.setFocusable(false);
        area.setOpaque(false);
        area.setLineWrap(true);
        area.setWrapStyleWord(true);
        area.setSize(Theme.look().px(440), Short.MAX_VALUE);
        area.setPreferredSize(area.getPreferredSize());
        return area;
    }

    /** Shows something with a button for each key. Returns the key pressed, or "cancel" if the dialog was closed. */
    public static String ask(@Nullable Component parent, String titleKey, JComponent content, String... buttons) {
        Object[] labels = Stream.of(buttons).map(Words::of).toArray();
        JOptionPane pane =
                new JOptionPane(
                        content, JOptionPane.PLAIN_MESSAGE, JOptionPane.DEFAULT_OPTION, null, labels, labels[0]) {
                    @Override
                    public void selectInitialValue() {
                        super.selectInitialValue();
                        firstField(content).ifPresent(Component::requestFocusInWindow);
                    }
                };
        JDialog dialog = pane.createDialog(windowOf(parent), Words.of(titleKey));
        dialog.setName(titleKey);
        outline(dialog);
        dialog.setVisible(true);
        dialog.dispose();
        int pressed = Arrays.asList(labels).indexOf(pane.getValue());
        return pressed < 0 ? "cancel" : buttons[pressed];
    }

    /** Packs a dialog to fit the main window, inside a line, since not every desktop sets it off from the window behind. */
    public static void outline(JDialog dialog) {
        dialog.getRootPane().setBorder(BorderFactory.createLineBorder(Theme.palette().quiet));
        dialog.pack();
        Window frame = dialog.getOwner();
        while (frame instanceof JDialog) {
            frame = frame.getOwner();
        }
        Rectangle screen = frame != null && frame.isShowing()
                ? frame.getBounds()
                : dialog.getGraphicsConfiguration().getBounds();
        // The desktop can still report an earlier size, so the dialog's own bounds are never read back.
        Dimension wanted = dialog.getPreferredSize();
        int width = Math.min(wanted.width, screen.width * 49 / 50);
        int height = Math.min(wanted.height, screen.height * 19 / 20);
        dialog.setBounds(screen.x + (screen.width - width) / 2, screen.y + (screen.height - height) / 2, width, height);
    }

    private static Optional<Component> firstField(Component component) {
        if (component instanceof JTextField || component instanceof JComboBox<?>) {
            return Optional.of(component);
        }
        return component instanceof Container container
                ? Stream.of(container.getComponents())
                        .flatMap(child -> firstField(child).stream())
                        .findFirst()
                : Optional.empty();
    }

    /** Shows a form until it is cancelled or what it holds is accepted. A refusal keeps what was typed. */
    public static boolean form(Component parent, String titleKey, JComponent content, String button, Runnable accept) {
        while (ask(parent, titleKey, content, button, "cancel").equals(button)) {
            if (guard(accept)) {
                return true;
            }
        }
        return false;
    }
}
