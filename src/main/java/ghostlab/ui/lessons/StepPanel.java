package ghostlab.ui.lessons;

import ghostlab.explain.Words;
import ghostlab.lesson.quiz.Quiz;
import ghostlab.session.LessonSession;
import ghostlab.ui.widget.Menu;
import ghostlab.ui.widget.TextPanel;
import ghostlab.ui.widget.TextWriter;
import ghostlab.ui.widget.UiAction;
import ghostlab.ui.widget.Widgets;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollBar;
import javax.swing.JScrollPane;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;

/** The column of text: which lesson, the step's words, its question, and the way on and back. */
final class StepPanel {
    private final LessonSession lessonSession;
    private final JPanel card = Widgets.card("insets 6 12 8 6, wrap, gap 4", "[grow,fill]", "[][grow,fill][]");
    private final JButton chooser;
    private final TextPanel title = new TextPanel("lesson.step", this::writeTitle);
    private final Prose text = new Prose("lesson.text");
    private final QuestionCard question;
    private final JScrollPane scroller;
    private final JLabel place = Widgets.styled(Widgets.label(""), "quiet");
    private final List<UiAction> paging;

    StepPanel(LessonSession lessonSession, Menu lessons, UiAction back, UiAction next) {
        this.lessonSession = lessonSession;
        paging = List.of(back, next);
        question = new QuestionCard(lessonSession);
        chooser = Widgets.styled(Widgets.dropDown("menu.lessons", lessons), "link");
        chooser.setHorizontalAlignment(SwingConstants.LEADING);
        JPanel column = Widgets.panel("insets 0 0 0 8, wrap, gap 4", "[grow,fill]");
        Stream.of(title, text, question.component()).forEach(part -> column.add(part, "w 0"));
        scroller = Widgets.scrolling(Widgets.narrow(column));
        JPanel footer = Widgets.panel("insets 0 0 0 6", "[]push[]push[]");
        footer.add(Widgets.button(back));
        footer.add(place);
        footer.add(Widgets.styled(Widgets.button(next), "primary"));
        card.add(chooser, "w 0:0");
        card.add(scroller, "w 0, h 0");
        card.add(footer, "w 0");
        lessonSession.observe(this::refresh);
    }

    JComponent component() {
        return card;
    }

    List<UiAction> actions() {
        JScrollBar bar = scroller.getVerticalScrollBar();
        return Stream.concat(
                        question.actions().stream(),
                        Stream.of(
                                new UiAction(
                                                "lesson-scroll-down",
                                                () -> bar.setValue(bar.getValue() + bar.getVisibleAmount() / 2))
                                        .keys("shift PAGE_DOWN"),
                                new UiAction(
                                                "lesson-scroll-up",
                                                () -> bar.setValue(bar.getValue() - bar.getVisibleAmount() / 2))
                                        .keys("shift PAGE_UP")))
                .toList();
    }

    void refresh() {
        LessonSession.Page page = lessonSession.page();
        if (page == null) {
            return;
        }
        Quiz quiz = page.quiz();
        chooser.setText(
                page.index() == 0
                        ? Words.of("lesson.choose")
                        : page.lesson().title().replaceFirst("(?<=.{12})(: |, and ).{20,}", ""));
        place.setText(
                Words.of("lesson.place", page.index() + 1, page.lesson().steps().size()));
        text.show(
                quiz != null && quiz.isRedrawn()
                        ? Words.of("lesson.redrawn")
                        : page.step().text());
        if (card.isShowing()) {
            card.getRootPane().requestFocusInWindow();
        }
        question.refresh(quiz);
        paging.forEach(UiAction::refresh);
        card.revalidate();
        card.repaint();
        // Text has a height only once it has been laid out at its width.
        SwingUtilities.invokeLater(() -> {
            card.validate();
            scroller.getVerticalScrollBar()
                    .setValue(
                            lessonSession.verdict() == null
                                    ? 0
                                    : question.component().getY());
        });
    }

    private void writeTitle(TextWriter writer) {
        LessonSession.Page page = lessonSession.page();
        if (page != null) {
            writer.heading(page.step().title())
                    .write(page.problem(), writer.look.body(), writer.look.palette().warning)
                    .skip(2);
        }
    }
}
