package ghostlab.lab.paths.window;

import com.formdev.flatlaf.FlatClientProperties;
import ghostlab.kit.widget.Dialogs;
import ghostlab.kit.widget.Theme;
import ghostlab.kit.widget.Widgets;
import ghostlab.kit.words.Words;
import java.awt.GridLayout;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import javax.swing.SwingConstants;

/** Text fields that lie over a board while something on it is typed. Enter or a click elsewhere accepts, and Escape leaves it. */
final class InlineFields {
    private final JComponent board;
    private final JPanel panel = new JPanel(new GridLayout(1, 0));
    private final List<JTextField> fields = new ArrayList<>();
    private Consumer<List<String>> receiver = typed -> {};

    InlineFields(JComponent board) {
        this.board = board;
        panel.setVisible(false);
        panel.setFocusCycleRoot(true);
        board.add(panel);
    }

    /** A field for each key, with its text. {@code accept} may refuse what was typed, which then stays to be mended. */
    void open(Point2D centre, List<String> keys, List<String> texts, Consumer<List<String>> accept) {
        close();
        receiver = accept;
        for (int at = 0; at < keys.size(); at++) {
            fields.add(field(keys.get(at), texts.get(at)));
        }
        fields.forEach(panel::add);
        int width = Theme.look().px(keys.size() == 1 ? 64 : 156);
        int height = panel.getPreferredSize().height;
        panel.setBounds(
                (int) Math.max(0, Math.min(board.getWidth() - width, centre.getX() - width / 2.0)),
                (int) Math.max(0, Math.min(board.getHeight() - height, centre.getY() - height / 2.0)),
                width,
                height);
        panel.setVisible(true);
        panel.validate();
        fields.get(0).requestFocusInWindow();
    }

    private JTextField field(String key, String text) {
        JTextField field = Widgets.named(new JTextField(text), key);
        field.setHorizontalAlignment(SwingConstants.CENTER);
        field.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, Words.of(key + ".short"));
        field.selectAll();
        field.addActionListener(enter -> Dialogs.guard(this::accept));
        field.registerKeyboardAction(escape -> close(), KeyStroke.getKeyStroke("ESCAPE"), JComponent.WHEN_FOCUSED);
        field.addFocusListener(new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent event) {
                if (!event.isTemporary()
                        && fields.contains(field)
                        && fields.stream().noneMatch(each -> each.equals(event.getOppositeComponent()))) {
                    Dialogs.guard(InlineFields.this::accept);
                }
            }
        });
        return field;
    }

    /** Hands over what was typed, if the fields are open. */
    void accept() {
        if (isOpen()) {
            receiver.accept(fields.stream().map(JTextField::getText).toList());
            close();
        }
    }

    boolean isOpen() {
        return !fields.isEmpty();
    }

    void close() {
        if (fields.stream().anyMatch(JTextField::hasFocus)) {
            board.requestFocusInWindow();
        }
        fields.clear();
        panel.setVisible(false);
        panel.removeAll();
    }
}
