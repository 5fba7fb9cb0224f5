package ghostlab.play.window;

import ghostlab.ghost.GhostId;
import ghostlab.kit.canvas.ChartView;
import ghostlab.kit.state.ChangeDetector;
import ghostlab.kit.task.LatestTaskRunner;
import ghostlab.kit.widget.TextPanel;
import ghostlab.kit.widget.Widgets;
import ghostlab.kit.words.Words;
import ghostlab.play.model.SearchComparison;
import ghostlab.play.model.ViewOptions;
import ghostlab.play.paint.ComparisonChart;
import ghostlab.play.session.PlaySession;
import ghostlab.replay.DecisionNote;
import ghostlab.search.loop.Searcher;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** The live chart of BFS against A*, on the queries that the ghost really had. */
final class ComparisonCard {
    private final PlaySession session;
    private final JPanel card = Widgets.card("insets 8 12 8 8, wrap, gap 0", "[grow,fill]", "[][grow,fill][]");
    private final ChartView chart = new ChartView("chart.title");
    private final LatestTaskRunner counter = new LatestTaskRunner("comparisons");
    private final Searcher searcher = new Searcher();
    private SearchComparison comparison = new SearchComparison(List.of(), 0, 0, 0, true, false, 0, 0, 0);
    private final ChangeDetector countedFor = new ChangeDetector();

    ComparisonCard(PlaySession session) {
        this.session = session;
        card.add(new TextPanel(
                "chart.title",
                writer -> writer.write(Words.of("chart.title"), writer.look.strong(), writer.look.palette().text)
                        .aside(subtitle())));
        card.add(chart);
        card.add(new TextPanel(
                "chart.result",
                writer -> writer.paragraph(session.game().isLocked() ? Words.of("why.locked") : comparison.reading())
                        .aside(comparison.totals())));
        ThrottledRefresh.keep(session, card, this::refresh);
    }

    JComponent component() {
        return card;
    }

    private String subtitle() {
        ViewOptions viewOptions = session.viewOptions();
        return Words.of(
                viewOptions.allGhosts() ? "chart.all" : comparison.hypothetical() ? "chart.hypothetical" : "chart.one",
                viewOptions.selected());
    }

    private void refresh() {
        List<DecisionNote> notes = session.inspector().decisionsToChart();
        ViewOptions shown = session.viewOptions();
        GhostId ghost = shown.allGhosts() ? null : shown.selected();
        if (countedFor.changed(session.timeline().branch(), notes.size(), ghost)) {
            counter.submit(() -> SearchComparison.of(notes, ghost, searcher), counted -> {
                comparison = counted;
                chart.show(look -> ComparisonChart.of(counted, look));
                card.repaint();
            });
        }
    }
}
