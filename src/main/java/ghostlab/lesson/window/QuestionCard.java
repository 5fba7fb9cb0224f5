package ghostlab.lesson.window;

import ghostlab.ghost.steering.Exit;
import ghostlab.kit.scene.Question;
import ghostlab.kit.widget.TextPanel;
import ghostlab.kit.widget.TextWriter;
import ghostlab.kit.widget.UiAction;
import ghostlab.kit.widget.Widgets;
import ghostlab.kit.words.Words;
import ghostlab.lesson.quiz.Quiz;
import ghostlab.lesson.quiz.Verdict;
import ghostlab.lesson.session.LessonSession;
import java.awt.Color;
import java.awt.Cursor;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** A step's question, the means to answer it, and then the verdict. */
final class QuestionCard {
    private final LessonSession lessonSession;
    private final JPanel card = Widgets.panel("insets 0, wrap, gap 4", "[grow,fill]");
    private final Prose text = new Prose("lesson.question");
    private final JPanel inputs = Widgets.panel("insets 0, gap 4", "");
    private final TextPanel headline = new TextPanel("lesson.verdict", this::writeHeadline);
    private final Prose explanation = new Prose("lesson.explanation");
    private final JButton reveal;
    private final JButton another;
    private final List<UiAction> actions;

    QuestionCard(LessonSession lessonSession) {
        this.lessonSession = lessonSession;
        UiAction show = new UiAction("lesson-reveal", () -> lessonSession.answer(Quiz::reveal));
        UiAction redraw = new UiAction("lesson-another", lessonSession::another);
        actions = List.of(
                show.keys("F7").when(() -> lessonSession.openQuestion() != null),
                redraw.keys("F8").when(lessonSession::hasAnother));
        reveal = Widgets.styled(Widgets.button(show), "link");
        another = Widgets.styled(Widgets.button(redraw), "outlined");
        card.add(new JSeparator(), "gapbottom 4");
        Stream.of(text, inputs, headline, explanation).forEach(part -> card.add(part, "w 0"));
        Stream.of(reveal, another).forEach(button -> card.add(button, "growx 0"));
    }

    JComponent component() {
        return card;
    }

    /** The actions that are always there, and one for each option of an open choice. */
    List<UiAction> actions() {
        return Stream.concat(actions.stream(), options().stream()).toList();
    }

    private List<UiAction> options() {
        Quiz quiz = lessonSession.openQuestion();
        List<Question.Option> options =
                quiz == null ? List.of() : quiz.question().options();
        return IntStream.range(0, options.size())
                .mapToObj(at -> new UiAction(
                                "lesson-option-" + (at + 1),
                                Words.of("lesson.option", at + 1),
                                () -> lessonSession.answer(open -> open.mark(options.get(at))))
                        .keys("" + (at + 1), "NUMPAD" + (at + 1)))
                .toList();
    }

    void refresh(@Nullable Quiz quiz) {
        card.setVisible(quiz != null);
        inputs.removeAll();
        if (quiz == null) {
            return;
        }
        Verdict verdict = lessonSession.verdict();
        text.show("**" + Words.of("lesson.question") + ".** " + quiz.text());
        if (verdict == null) {
            addInputs(quiz);
        }
        inputs.setVisible(verdict == null);
        headline.setVisible(verdict != null);
        explanation.show(verdict == null ? "" : explain(verdict, quiz));
        actions.forEach(UiAction::refresh);
        reveal.setVisible(verdict == null);
        another.setVisible(verdict != null && lessonSession.hasAnother());
    }

    private static String explain(Verdict verdict, Quiz quiz) {
        boolean needsHeadline = !verdict.right() || quiz.question().kind() == Question.Kind.CHOICE;
        return (needsHeadline ? verdict.headline() + "\n\n" : "") + verdict.explanation();
    }

    private void addInputs(Quiz quiz) {
        switch (quiz.question().kind()) {
            case TARGET, NEXT -> {
                String how = Words.of(quiz.stage().noun(), "lesson.how");
                inputs.add(new TextPanel("lesson.how", writer -> writer.aside(how)), "w 0, pushx, growx");
            }
            case EXIT ->
                quiz.decision().exits().stream()
                        .filter(Exit::isOffered)
                        .map(Exit::direction)
                        .forEach(way -> inputs.add(Widgets.button(new UiAction(
                                "lesson-exit-" + way, Words.capitalised(way), () -> lessonSession.pick(way)))));
            case NUMBER -> {
                JTextField field = Widgets.named(new JTextField(7), "lesson.number");
                UiAction check =
                        new UiAction("lesson-check", () -> lessonSession.answer(open -> open.mark(field.getText())));
                field.addActionListener(check);
                inputs.add(field);
                inputs.add(Widgets.button(check));
                SwingUtilities.invokeLater(field::requestFocusInWindow);
            }
            case CHOICE -> {
                List<Question.Option> options = quiz.question().options();
                IntStream.range(0, options.size())
                        .forEach(at -> addOption(options().get(at), at + 1, options.get(at)));
            }
        }
    }

    /** A numbered button, and beside it the option's words, which wrap and can be clicked too. */
    private void addOption(UiAction action, int number, Question.Option option) {
        JButton button = Widgets.button(action);
        button.setText(Integer.toString(number));
        Prose words = new Prose("lesson.question");
        words.show(option.text());
        words.setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
        words.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                action.perform();
            }
        });
        inputs.add(button, "w 30!, top");
        inputs.add(words, "w 0, pushx, growx, top, gapleft 4, gaptop 2, wrap");
    }

    private void writeHeadline(TextWriter writer) {
        Verdict verdict = lessonSession.verdict();
        if (verdict != null && !verdict.given().isEmpty()) {
            Color colour = verdict.right() ? writer.look.palette().good : writer.look.palette().warning;
            writer.write(Words.of(verdict.right() ? "lesson.right" : "lesson.wrong"), writer.look.heading(), colour);
        }
    }
}
