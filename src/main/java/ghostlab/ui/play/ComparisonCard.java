package ghostlab.ui.play;

import ghostlab.experiment.SearchComparison;
import ghostlab.explain.Words;
import ghostlab.ghost.GhostId;
import ghostlab.render.chart.ComparisonChart;
import ghostlab.replay.DecisionNote;
import ghostlab.scene.Scene;
import ghostlab.search.Searcher;
import ghostlab.ui.kit.Background;
import ghostlab.ui.kit.ChartView;
import ghostlab.ui.kit.Page;
import ghostlab.ui.kit.Widgets;
import ghostlab.workbench.Workbench;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** The live chart of BFS against A*, on the queries that the ghost really had. */
final class ComparisonCard {
    private final Workbench bench;
    private final JPanel card = Widgets.card("insets 8 12 8 8, wrap, gap 0", "[grow,fill]", "[][grow,fill][]");
    private final ChartView chart = new ChartView("chart.title");
    private final Background counter = new Background("comparisons");
    private final Searcher searcher = new Searcher();
    private SearchComparison comparison = new SearchComparison(List.of(), 0, 0, 0, true, false, 0, 0);
    private List<Object> countedFor = List.of();

    ComparisonCard(Workbench bench) {
        this.bench = bench;
        card.add(new Page(
                "chart.title",
                pen -> pen.write(Words.of("chart.title"), pen.look.strong(), pen.look.palette().text)
                        .aside(subtitle())));
        card.add(chart);
        card.add(new Page(
                "chart.result",
                pen -> pen.paragraph(bench.isLocked() ? Words.of("why.locked") : comparison.reading())
                        .aside(comparison.totals())));
        Watch.keep(bench, card, this::refresh);
    }

    JComponent component() {
        return card;
    }

    private String subtitle() {
        Scene scene = bench.scene();
        return Words.of(
                scene.allGhosts() ? "chart.all" : comparison.hypothetical() ? "chart.hypothetical" : "chart.one",
                scene.selected());
    }

    private void refresh() {
        List<DecisionNote> notes = bench.decisionsToChart();
        GhostId ghost = bench.scene().allGhosts() ? null : bench.scene().selected();
        List<Object> wanted = List.of(bench.timeline().branch(), notes.size(), String.valueOf(ghost));
        if (!wanted.equals(countedFor)) {
            countedFor = wanted;
            counter.submit(() -> SearchComparison.of(notes, ghost, searcher), counted -> {
                comparison = counted;
                chart.show(look -> ComparisonChart.of(counted, look));
                card.repaint();
            });
        }
    }
}
