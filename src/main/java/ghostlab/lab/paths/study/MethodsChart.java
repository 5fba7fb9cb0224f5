package ghostlab.lab.paths.study;

import ghostlab.kit.chart.Charts;
import ghostlab.kit.draw.Look;
import ghostlab.kit.words.Words;
import java.awt.Paint;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.stream.IntStream;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.CategoryAxis;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.labels.ItemLabelAnchor;
import org.jfree.chart.labels.ItemLabelPosition;
import org.jfree.chart.labels.StandardCategoryItemLabelGenerator;
import org.jfree.chart.plot.CategoryPlot;
import org.jfree.chart.plot.CombinedDomainCategoryPlot;
import org.jfree.chart.plot.PlotOrientation;
import org.jfree.chart.renderer.category.BarRenderer;
import org.jfree.chart.renderer.category.StandardBarPainter;
import org.jfree.chart.title.TextTitle;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.TextAnchor;
import org.jfree.data.category.CategoryDataset;
import org.jfree.data.category.DefaultCategoryDataset;

/** A row for each method, with a bar for each of its figures and the figure at the bar's end. */
final class MethodsChart {
    private static final List<String> PANELS = List.of("expanded", "scanned", "time", "memory", "preparation");

    private MethodsChart() {}

    static JFreeChart of(Study study, Look look) {
        CategoryAxis names = Charts.style(new CategoryAxis(), look);
        names.setTickLabelFont(look.body());
        names.setTickLabelPaint(look.palette().text);
        names.setMaximumCategoryLabelWidthRatio(5);
        names.setCategoryMargin(0.35);
        names.setLowerMargin(0.01);
        names.setUpperMargin(0.01);
        CombinedDomainCategoryPlot plot = new CombinedDomainCategoryPlot(names);
        IntStream.range(0, PANELS.size()).forEach(figure -> plot.add(panel(study, figure, look)));
        plot.setOrientation(PlotOrientation.HORIZONTAL);
        plot.setGap(look.px(8));
        String[] lines = study.settings().split("\n", 2);
        JFreeChart chart = Charts.chart(plot, Words.about("study.title", study.kind()), lines[0], false, look);
        TextTitle reading = Charts.line(lines[1], look.strong(), look.palette().good, look);
        reading.setPosition(RectangleEdge.BOTTOM);
        chart.addSubtitle(reading);
        return chart;
    }

    private static CategoryPlot panel(Study study, int figure, Look look) {
        DefaultCategoryDataset data = new DefaultCategoryDataset();
        study.series()
                .forEach(method ->
                        data.addValue(method.y()[figure] == 0 ? null : method.y()[figure], "", method.name()));
        double least = study.series().stream()
                .mapToDouble(method -> method.y()[figure])
                .min()
                .orElse(0);
        NumberAxis axis = Charts.axis(Words.of("study.panel." + PANELS.get(figure)), look);
        axis.setLabelPaint(look.palette().text);
        axis.setTickLabelsVisible(false);
        axis.setUpperMargin(0.75);
        BarRenderer bars = new BarRenderer() {
            @Override
            public Paint getItemPaint(int row, int column) {
                return study.series().get(column).y()[figure] == least ? look.palette().good : look.palette().accent;
            }
        };
        bars.setBarPainter(new StandardBarPainter());
        bars.setShadowVisible(false);
        bars.setMinimumBarLength(1.5);
        bars.setDefaultItemLabelGenerator(new StandardCategoryItemLabelGenerator() {
            @Override
            public String generateLabel(CategoryDataset values, int row, int column) {
                return brief(values.getValue(row, column).doubleValue());
            }
        });
        bars.setDefaultItemLabelsVisible(true);
        bars.setDefaultItemLabelFont(look.small());
        bars.setDefaultItemLabelPaint(look.palette().text);
        bars.setDefaultPositiveItemLabelPosition(
                new ItemLabelPosition(ItemLabelAnchor.OUTSIDE3, TextAnchor.CENTER_LEFT));
        CategoryPlot panel = new CategoryPlot(data, null, axis, bars);
        panel.setBackgroundPaint(look.palette().window);
        panel.setOutlineVisible(false);
        panel.setRangeGridlinesVisible(false);
        return panel;
    }

    /** Whole from 10 up, and to two figures below. */
    private static String brief(double value) {
        return value >= 10
                ? Words.number(Math.round(value))
                : BigDecimal.valueOf(value).round(new MathContext(2)).toPlainString();
    }
}
