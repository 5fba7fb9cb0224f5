package ghostlab.lab.trees.paint;

import ghostlab.adversarial.GameSearch;
import ghostlab.kit.chart.Charts;
import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.Look;
import ghostlab.kit.words.Words;
import ghostlab.lab.trees.model.DepthStudy;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.data.xy.XYSeries;
import org.jfree.data.xy.XYSeriesCollection;

/** Positions against depth, on a scale of powers of ten. */
public final class DepthChart {
    private DepthChart() {}

    public static JFreeChart of(DepthStudy study, Look look) {
        XYSeriesCollection data = new XYSeriesCollection();
        XYLineAndShapeRenderer lines = new XYLineAndShapeRenderer(true, true);
        for (GameSearch method : DepthStudy.METHODS) {
            int index = data.getSeriesCount();
            XYSeries series = new XYSeries(Words.about("trees.chart", method));
            study.of(method).forEach(positions -> series.add(series.getItemCount() + 1, (double) positions));
            data.addSeries(series);
            lines.setSeriesPaint(index, look.palette().series(index));
            lines.setSeriesStroke(index, Draw.solid(look.px(2.2)));
        }
        ValueAxis across = Charts.axis(Words.of(study.byLevel() ? "trees.chart.level" : "trees.chart.depth"), look);
        XYPlot plot = Charts.plot(data, across, Charts.logAxis(Words.of("trees.chart.positions"), look), lines, look);
        return Charts.chart(plot, Words.of("trees.chart.title", study.name()), study.reading(), true, look);
    }
}
