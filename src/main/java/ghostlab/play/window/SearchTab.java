package ghostlab.play.window;

import ghostlab.ghost.Steering;
import ghostlab.ghost.steering.Decision;
import ghostlab.kit.canvas.FrontierView;
import ghostlab.kit.canvas.StepBar;
import ghostlab.kit.canvas.StepNotes;
import ghostlab.kit.canvas.StepSlide;
import ghostlab.kit.widget.TextPanel;
import ghostlab.kit.widget.TextWriter;
import ghostlab.kit.widget.Theme;
import ghostlab.kit.widget.Widgets;
import ghostlab.kit.words.SearchWords;
import ghostlab.kit.words.Words;
import ghostlab.play.session.PlaySession;
import ghostlab.problem.GridSearch;
import ghostlab.search.trace.SearchStep;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** The selected ghost's search, a step at a time: the sentence, the pseudo-code and the frontier. */
final class SearchTab {
    private final PlaySession session;
    private final JPanel panel = Widgets.panel("insets 4 12 6 8, wrap, gap 4", "[grow,fill]", "[][][grow,fill]");
    private final TextPanel notes = new TextPanel("search.notes", this::write);
    private final StepBar bar;
    private final FrontierView frontier;
    private final JComponent list;
    private final StepSlide slide;
    private @Nullable SearchStep step;

    SearchTab(PlaySession session) {
        this.session = session;
        bar = new StepBar(session.inspector()::goTo);
        frontier = new FrontierView(session.inspector()::lightState);
        panel.add(bar.component(), "cell 0 0");
        panel.add(notes, "cell 0 1");
        list = Widgets.scrolling(frontier.component());
        panel.add(list, "cell 0 2");
        slide = new StepSlide(session.inspector()::lightState);
        panel.add(slide, "cell 0 2");
        ThrottledRefresh.keep(session, panel, this::refresh);
    }

    JComponent component() {
        return panel;
    }

    private void refresh() {
        step = session.inspector().step();
        if (step != null) {
            bar.show(step.position(), step.trace().end());
        }
        boolean isSlide = step != null && Theme.look().projector();
        Stream.of(notes, list).forEach(part -> part.setVisible(!isSlide));
        bar.component().setVisible(step != null && !isSlide);
        slide.setVisible(isSlide);
        slide.show(isSlide ? step : null, session.inspector().litState(), StepSlide.Code.AS_FITS);
        frontier.show(step, session.inspector().litState());
        notes.repaint();
    }

    private void write(TextWriter writer) {

        Decision decision = session.inspector().decision();
        if (step != null) {
            writer.aside(SearchWords.title(step.trace()) + ": " + SearchWords.settings(GridSearch.of(step.trace())))
                    .skip(3);
            StepNotes.sentence(writer, step, 3);
            StepNotes.code(writer.skip(4), step, true);
            writer.skip(4);
        } else if (session.inspector().isAsking()) {
            writer.skip(6).paragraph(Words.of("why.locked"));
        } else {
            String key = session.viewOptions().player()
                    ? "search.player"
                    : decision != null && decision.steering() == Steering.ARCADE ? "search.arcade" : "search.none";
            writer.skip(6).heading(Words.of("search.no-search")).skip(4);
            writer.paragraph(Words.of(key, session.viewOptions().selected()));
        }
    }
}
