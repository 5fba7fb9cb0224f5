package ghostlab.lab.paths.study;

import ghostlab.kit.chart.Charts;
import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.Look;
import ghostlab.kit.draw.Palette;
import ghostlab.kit.words.Words;
import java.awt.Color;
import java.awt.Rectangle;
import java.awt.geom.Line2D;
import java.util.Arrays;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.StandardXYBarPainter;
import org.jfree.chart.renderer.xy.XYBarRenderer;
import org.jfree.chart.renderer.xy.XYDotRenderer;
import org.jfree.chart.renderer.xy.XYItemRenderer;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.data.statistics.HistogramDataset;
import org.jfree.data.xy.DefaultXYDataset;
import org.jfree.data.xy.XYDataset;

/** Charts of the lab's studies, with labelled axes and the settings stated. */
public final class StudyChart {
    private static final int PERCENT_PER_BAR = 5;

    /** More points than this on a line cannot be told apart, and are slow to draw. */
    private static final int MOST_LINE_POINTS = 3000;

    private StudyChart() {}

    public static JFreeChart of(Study study, Look look) {
        Study.Kind kind = study.kind();
        if (kind == Study.Kind.METHODS) {
            return MethodsChart.of(study, look);
        }
        XYItemRenderer renderer = renderer(study, look);
        for (int series = 0; series < study.series().size(); series++) {
            Color colour = kind == Study.Kind.SHARE
                    ? look.palette().accent
                    : look.palette().series(series);
            renderer.setSeriesPaint(
                    series,
                    kind == Study.Kind.EXPANSIONS
                            ? Palette.fade(colour, study.rows().size() > 5000 ? 0.35 : 0.8)
                            : colour);
            renderer.setSeriesStroke(series, series % 2 == 1 ? Draw.solid(look.px(2.2)) : Draw.dashed(look.px(2.2)));
        }
        XYPlot plot = Charts.plot(
                kind == Study.Kind.SHARE ? histogram(study.series().get(0)) : points(study),
                axis(kind, "study.x", look),
                axis(kind, "study.y", look),
                renderer,
                look);

        return Charts.chart(plot, Words.about("study.title", kind), study.settings(), true, look);
    }

    private static ValueAxis axis(Study.Kind kind, String key, Look look) {
        return kind == Study.Kind.GROWTH
                ? Charts.logAxis(Words.about(key, kind), look)
                : Charts.axis(Words.about(key, kind), look);
    }

    private static XYItemRenderer renderer(Study study, Look look) {
        if (study.kind() == Study.Kind.SHARE) {
            XYBarRenderer bars = new XYBarRenderer(0.08);
            bars.setBarPainter(new StandardXYBarPainter());
            bars.setShadowVisible(false);
            return bars;
        }
        if (study.kind() == Study.Kind.EXPANSIONS) {
            XYDotRenderer dots = new XYDotRenderer();
            dots.setDotWidth(look.px(study.rows().size() > 5000 ? 2 : 4));
            dots.setDotHeight(dots.getDotWidth());
            dots.setLegendShape(new Rectangle(look.px(9), look.px(9)));
            return dots;
        }
        XYLineAndShapeRenderer lines = new XYLineAndShapeRenderer(true, study.kind() == Study.Kind.GROWTH);
        lines.setDrawSeriesLineAsPath(true);
        lines.setLegendLine(new Line2D.Double(-look.px(12), 0, look.px(12), 0));
        return lines;
    }

    private static XYDataset points(Study study) {
        DefaultXYDataset data = new DefaultXYDataset();
        for (Study.Series series : study.series()) {
            int every = study.kind() == Study.Kind.OPEN_LIST ? 1 + series.x().length / MOST_LINE_POINTS : 1;
            UnaryOperator<double[]> thinned = values -> IntStream.range(0, values.length)
                    .filter(at -> at % every == 0)
                    .mapToDouble(at -> values[at])
                    .toArray();
            data.addSeries(series.name(), new double[][] {thinned.apply(series.x()), thinned.apply(series.y())});
        }
        return data;
    }

    private static XYDataset histogram(Study.Series series) {
        int bars = (int) Math.min(
                100, Math.ceil(Math.max(100, Arrays.stream(series.x()).max().orElse(0)) / PERCENT_PER_BAR));
        HistogramDataset data = new HistogramDataset();
        data.addSeries(series.name(), series.x(), bars, 0, bars * PERCENT_PER_BAR);
        return data;
    }
}
