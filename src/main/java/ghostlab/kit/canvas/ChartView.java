package ghostlab.kit.canvas;

import ghostlab.kit.chart.Charts;
import ghostlab.kit.draw.Look;
import ghostlab.kit.export.Subject;
import ghostlab.kit.state.ChangeDetector;
import ghostlab.kit.task.LatestTaskRunner;
import ghostlab.kit.widget.Theme;
import ghostlab.kit.widget.Widgets;
import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.JPanel;
import org.jfree.chart.JFreeChart;
import org.jspecify.annotations.Nullable;

/** A chart that is built and drawn off the event thread, which then only has a picture to copy. */
public final class ChartView extends JPanel {
    private final LatestTaskRunner painter = new LatestTaskRunner("charts");
    private @Nullable Function<Look, JFreeChart> builder;
    private @Nullable BufferedImage image;
    private final ChangeDetector drawnFor = new ChangeDetector();

    public ChartView(String key) {
        super(null);
        Widgets.named(this, key);
    }

    /** The builder is called on another thread, so it must read nothing that changes. */
    public void show(Function<Look, JFreeChart> chart) {
        builder = chart;
        drawnFor.reset();
        if (isShowing()) {
            redraw();
        }
    }

    private void redraw() {
        Function<Look, JFreeChart> chart = builder;
        Dimension size = getSize();
        Look look = Theme.look();
        if (chart != null && size.width > 0 && size.height > 0 && drawnFor.changed(size, look)) {
            double density = getGraphicsConfiguration() == null
                    ? 1
                    : getGraphicsConfiguration().getDefaultTransform().getScaleX();

            painter.submit(() -> Charts.draw(chart.apply(look), size.width, size.height, density), drawn -> {
                image = drawn;
                repaint();
            });
        }
    }

    public boolean hasChart() {
        return builder != null;
    }

    /** The charts that are on show in a panel, as things to save. */
    public static List<Subject> subjectsIn(Component panel) {
        if (!panel.isVisible() || !(panel instanceof Container container)) {
            return List.of();
        }
        return panel instanceof ChartView chart
                ? Stream.ofNullable(chart.builder).map(Charts::subject).toList()
                : Stream.of(container.getComponents())
                        .flatMap(part -> subjectsIn(part).stream())
                        .toList();
    }

    @Override
    protected void paintComponent(Graphics g) {
        super.paintComponent(g);
        redraw();
        if (image != null) {
            g.drawImage(image, 0, 0, getWidth(), getHeight(), null);
        }
    }
}
