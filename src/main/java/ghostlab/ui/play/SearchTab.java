package ghostlab.ui.play;

import ghostlab.explain.SearchWords;
import ghostlab.explain.Words;
import ghostlab.ghost.Decision;
import ghostlab.ghost.Steering;
import ghostlab.search.SearchStep;
import ghostlab.ui.kit.Page;
import ghostlab.ui.kit.Pen;
import ghostlab.ui.kit.Widgets;
import ghostlab.ui.search.FrontierView;
import ghostlab.ui.search.StepBar;
import ghostlab.ui.search.StepNotes;
import ghostlab.workbench.Workbench;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** The selected ghost's search, a step at a time: the sentence, the pseudo-code and the frontier. */
final class SearchTab {
    private final Workbench bench;
    private final JPanel panel = Widgets.panel("insets 4 12 6 8, wrap, gap 4", "[grow,fill]", "[][][grow,fill]");
    private final Page notes = new Page("search.notes", this::write);
    private final StepBar bar;
    private final FrontierView frontier;
    private @Nullable SearchStep step;

    SearchTab(Workbench bench) {
        this.bench = bench;
        bar = new StepBar(bench.inspector()::goTo);
        frontier = new FrontierView(bench.inspector()::highlight);
        panel.add(bar.component(), "cell 0 0");
        panel.add(notes, "cell 0 1");
        panel.add(Widgets.scrolling(frontier.component()), "cell 0 2");
        Watch.keep(bench, panel, this::refresh);
    }

    JComponent component() {
        return panel;
    }

    private void refresh() {
        SearchStep now = bench.inspector().step();
        step = now;
        bar.component().setVisible(now != null);
        if (now != null) {
            bar.show(now.position(), now.trace().end());
        }
        frontier.show(now, bench.inspector().highlight());
        notes.repaint();
    }

    private void write(Pen pen) {
        SearchStep shown = step;
        Decision decision = bench.decision();
        if (shown != null) {
            pen.aside(SearchWords.title(shown.trace().strategy()) + ": "
                            + SearchWords.settings(
                                    shown.trace().strategy(), shown.trace().query()))
                    .skip(3);
            StepNotes.sentence(pen, shown, 3);
            StepNotes.code(pen.skip(4), shown, true);
            pen.skip(4);
        } else if (bench.isAsking()) {
            pen.skip(6).paragraph(Words.of("why.locked"));
        } else {
            String key = decision != null && decision.steering() == Steering.ARCADE ? "search.arcade" : "search.none";
            pen.skip(6)
                    .heading(Words.of("search.no-search"))
                    .skip(4)
                    .paragraph(Words.of(key, bench.scene().selected()));
        }
    }
}
