package ghostlab.lab.trees.window;

import ghostlab.adversarial.GameSearch;
import ghostlab.kit.draw.Palette;
import ghostlab.kit.state.ChangeDetector;
import ghostlab.kit.widget.TextPanel;
import ghostlab.kit.widget.TextWriter;
import ghostlab.kit.widget.UiAction;
import ghostlab.kit.widget.Widgets;
import ghostlab.kit.words.Words;
import ghostlab.lab.trees.model.TreeExercise;
import ghostlab.lab.trees.model.TreeSession;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextField;

/** Under the tree while a student is the algorithm: the task, the verdict on the last move, and a field for a value. */
final class TreeExercisePanel {
    private final TreeSession lab;
    private final JPanel card = Widgets.card("insets 8 12 8 12, gap 12 4", "[grow,fill][]", "");
    private final JTextField value = Widgets.named(new JTextField(6), "trees.value");
    private final UiAction check;

    TreeExercisePanel(TreeSession lab) {
        this.lab = lab;
        check = new UiAction("lesson-check", () -> lab.attempt(exercise -> exercise.answer(value.getText())))
                .when(() -> lab.exercise() != null && lab.exercise().asksValue());
        value.addActionListener(check);
        JPanel controls = Widgets.panel("insets 0, wrap 2, gap 4", "[fill][fill]");
        controls.add(value);
        controls.add(Widgets.styled(Widgets.button(check), "primary"));
        controls.add(Widgets.button(new UiAction(
                "exercise-again", () -> lab.setExercise(lab.frame(0).trace().method()))));
        controls.add(Widgets.button(new UiAction("exercise-leave", () -> lab.setExercise(null))));
        card.add(new TextPanel("exercise.feedback", this::write), "w 0, top");
        card.add(controls, "top");
        ChangeDetector feedback = new ChangeDetector();
        lab.observe(() -> {
            TreeExercise exercise = lab.exercise();
            card.setVisible(exercise != null);
            if (feedback.changed(exercise, exercise == null ? "" : exercise.feedback())) {
                readyField();
            }
            card.repaint();
        });
        card.setVisible(false);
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

    JComponent component() {
        return card;
    }

    private void write(TextWriter writer) {
        TreeExercise exercise = lab.exercise();
        if (exercise == null) {
            return;
        }
        GameSearch method = exercise.trace().method();
        Palette palette = writer.look.palette();
        writer.paragraph(Words.of("trees.exercise.task", Words.about("trees.method", method)) + " "
                        + Words.about("trees.exercise.rule", method)
                        + (method == GameSearch.ALPHA_BETA
                                ? " "
                                        + Words.of(
                                                lab.scene().cutsOnEquality() ? "trees.rule.equal" : "trees.rule.strict")
                                : ""))
                .skip(4);
        int until = writer.y() + 3 * TextWriter.lineHeight(writer.look.strong());
        writer.write(exercise.feedback(), writer.look.strong(), exercise.wentWrong() ? palette.warning : palette.good);
        writer.take(Math.max(0, until - writer.y()));
    }
}
