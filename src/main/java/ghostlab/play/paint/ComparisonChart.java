package ghostlab.play.paint;

import ghostlab.kit.chart.Charts;
import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.Look;
import ghostlab.kit.words.Words;
import ghostlab.play.model.SearchComparison;
import ghostlab.replay.DecisionNote;
import ghostlab.search.Algorithm;
import java.awt.Color;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.annotations.XYTextAnnotation;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.ui.TextAnchor;
import org.jfree.data.xy.XYSeries;
import org.jfree.data.xy.XYSeriesCollection;

/** Tiles expanded by BFS and by A* on each of a ghost's latest queries. */
public final class ComparisonChart {
    private ComparisonChart() {}

    public static JFreeChart of(SearchComparison comparison, Look look) {
        XYSeries astar = new XYSeries(Words.name(Algorithm.ASTAR));
        XYSeries bfs = new XYSeries(Words.name(Algorithm.BFS));
        int number = comparison.queries() - comparison.recent().size();
        int first = number + 1;
        for (DecisionNote.Work work : comparison.recent()) {
            astar.add(++number, work.astar());
            bfs.add(number, work.bfs());
        }
        XYSeriesCollection data = new XYSeriesCollection(astar);
        data.addSeries(bfs);
        XYLineAndShapeRenderer lines =
                new XYLineAndShapeRenderer(true, comparison.recent().size() == 1);
        lines.setDrawSeriesLineAsPath(true);
        lines.setSeriesPaint(0, look.palette().accent);
        lines.setSeriesStroke(0, Draw.solid(look.px(2.4)));
        lines.setSeriesPaint(1, look.palette().text);
        lines.setSeriesStroke(1, Draw.dashed(look.px(1.6)));
        NumberAxis across = Charts.axis(null, look);
        across.setRange(first - 0.5, first + SearchComparison.RECENT + 9.5);
        NumberAxis up = Charts.axis(null, look);
        double top = Math.max(10, Math.max(bfs.isEmpty() ? 0 : bfs.getMaxY(), astar.isEmpty() ? 0 : astar.getMaxY()));
        double unit = Math.pow(10, Math.floor(Math.log10(top)));
        double ceiling = Math.ceil(top / unit) * unit;
        up.setRange(0, ceiling * 1.12);
        XYPlot plot = Charts.plot(data, across, up, lines, look);
        if (!comparison.recent().isEmpty()) {
            DecisionNote.Work last = comparison.recent().get(comparison.recent().size() - 1);
            // Each name stands at the end of its own line. Where the ends are close, BFS's stands further along.
            boolean close = Math.abs(last.bfs() - last.astar()) < ceiling * 0.25;
            double lowest = ceiling * 0.08;
            label(plot, astar, number, Math.max(last.astar(), lowest), look.palette().accent, look);
            label(plot, bfs, number + (close ? 4 : 0), Math.max(last.bfs(), lowest), look.palette().text, look);
        }
        return Charts.chart(plot, "", "", false, look);
    }

    private static void label(XYPlot plot, XYSeries series, int after, double height, Color colour, Look look) {
        XYTextAnnotation label = new XYTextAnnotation(series.getKey().toString(), after + 0.8, height);
        label.setTextAnchor(TextAnchor.CENTER_LEFT);
        label.setFont(look.strong());
        label.setPaint(colour);
        plot.addAnnotation(label);
    }
}
