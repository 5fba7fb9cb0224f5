package ghostlab.kit.lab.window;

import ghostlab.kit.lab.Exercise;
import ghostlab.kit.lab.LabSession;
import ghostlab.kit.state.ChangeDetector;
import ghostlab.kit.widget.TextPanel;
import ghostlab.kit.widget.TextWriter;
import ghostlab.kit.widget.UiAction;
import ghostlab.kit.widget.Widgets;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextField;

/** Beside or under the board while a student is the algorithm: the task, the verdict on the last step, and a field for a value. */
public final class ExerciseCard {
    private final LabSession<?, ?, ?> lab;
    private final JPanel card;
    private final JTextField value = Widgets.named(new JTextField(6), "trees.value");
    private final JButton again;
    private final JPanel buttons;
    private final UiAction check;
    final boolean isBeside;

    /** One that stands under the board has the field. */
    public <F> ExerciseCard(LabSession<?, ?, F> lab, boolean isBeside) {
        this.lab = lab;
        this.isBeside = isBeside;
        check = new UiAction("lesson-check", () -> lab.attempt(exercise -> exercise.answer(value.getText())))
                .when(() -> lab.exercise() != null && lab.exercise().asksValue());
        value.addActionListener(check);
        again = Widgets.button(new UiAction(
                "exercise-again",
                () -> lab.setExercise(Objects.requireNonNull(lab.exercise()).again())));
        card = isBeside
                ? Widgets.card("insets 10 12 10 12, wrap, gap 8", "[grow,fill]", "")
                : Widgets.card("insets 8 12 8 12, gap 12 4", "[grow,fill][]", "");
        buttons = isBeside
                ? Widgets.panel("insets 0, gap 6", "")
                : Widgets.panel("insets 0, wrap 2, gap 4", "[fill][fill]");
        if (!isBeside) {
            buttons.add(value);
            buttons.add(Widgets.styled(Widgets.button(check), "primary"));
        }
        buttons.add(again);
        buttons.add(Widgets.button(new UiAction("exercise-leave", () -> lab.setExercise(null))));
        card.add(new TextPanel("exercise.feedback", this::write), "w 0, top");
        card.add(buttons, "top");
        ChangeDetector feedback = new ChangeDetector();
        lab.observeNow(() -> {
            Exercise<F> exercise = lab.exercise();
            card.setVisible(exercise != null);
            if (feedback.changed(exercise, exercise == null ? "" : exercise.feedback())) {
                readyField();
            }
            card.repaint();
        });
    }

    public JComponent component() {
        return card;
    }

    /** Makes room for a list of work to look through, with its own button. While it shows, there is no starting again. */
    public Consumer<Boolean> addList(JComponent list, JButton button) {
        card.add(list, "h 0, pushy, growy", 1);
        buttons.add(button, 1);
        return shown -> {
            Stream.of(list, button).forEach(part -> part.setVisible(shown));
            again.setVisible(!shown);
        };
    }

    private void readyField() {
        boolean asks = check.refresh().isEnabled();
        if (!asks && value.hasFocus()) {
            card.getRootPane().requestFocusInWindow();
        }
        value.setText("");
        value.setEnabled(asks);
        if (asks) {
            value.requestFocusInWindow();
        }
    }

    private void write(TextWriter writer) {
        Exercise<?> exercise = lab.exercise();
        if (exercise == null) {
            return;
        }
        if (!exercise.title().isEmpty()) {
            writer.heading(exercise.title()).skip(4);
        }
        writer.paragraph(exercise.task()).skip(isBeside ? 10 : 4);
        // Under the board it keeps room for a long verdict, so that the board does not jump.
        int until = writer.y() + (isBeside ? 0 : 3 * TextWriter.lineHeight(writer.look.strong()));
        writer.write(
                exercise.feedback(),
                writer.look.strong(),
                exercise.wentWrong() ? writer.look.palette().warning : writer.look.palette().good);
        writer.take(Math.max(0, until - writer.y()));
        exercise.notes().forEach(note -> writer.skip(2).aside(note));
    }
}
