package ghostlab.ui.search;

import ghostlab.explain.SearchWords;
import ghostlab.explain.Words;
import ghostlab.maze.Tile;
import ghostlab.render.draw.Draw;
import ghostlab.render.draw.Look;
import ghostlab.render.draw.Palette;
import ghostlab.search.Algorithm;
import ghostlab.search.Node;
import ghostlab.search.SearchStep;
import ghostlab.ui.widget.TextPanel;
import ghostlab.ui.widget.TextWriter;
import java.awt.Color;
import java.awt.Font;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Path2D;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/** The frontier drawn as the queue, stack or priority list that it is. Pointing at an entry lights its tile. */
public final class FrontierView {
    /** More entries than anyone would scroll through are summed up in a line. */
    private static final int MOST_DRAWN = 300;

    private final TextPanel page = new TextPanel("search.frontier", this::write);
    private final Map<Rectangle, Tile> spots = new HashMap<>();
    private @Nullable SearchStep step;
    private @Nullable List<Node> open;
    private @Nullable Tile lit;

    public FrontierView(Consumer<@Nullable Tile> light) {
        MouseAdapter pointer = new MouseAdapter() {
            @Override
            public void mouseMoved(MouseEvent event) {
                light.accept(spots.entrySet().stream()
                        .filter(spot -> spot.getKey().contains(event.getPoint()))
                        .map(Map.Entry::getValue)
                        .findFirst()
                        .orElse(null));
            }

            @Override
            public void mouseExited(MouseEvent event) {
                light.accept(null);
            }
        };
        page.addMouseListener(pointer);
        page.addMouseMotionListener(pointer);
    }

    public JComponent component() {
        return page;
    }

    public void show(@Nullable SearchStep next, @Nullable Tile highlight) {
        if (!Objects.equals(next, step) || !Objects.equals(highlight, lit)) {
            open = Objects.equals(next, step) ? open : null;
            step = next;
            lit = highlight;
            spots.entrySet().stream()
                    .filter(spot -> spot.getValue().equals(highlight))
                    .findFirst()
                    .ifPresent(spot -> page.scrollRectToVisible(spot.getKey()));
            page.repaint();
        }
    }

    private void write(TextWriter writer) {
        spots.clear();
        SearchStep shown = step;
        if (shown == null) {
            return;
        }
        open = open == null ? shown.open() : open;
        Algorithm algorithm = shown.trace().strategy().algorithm();
        List<Node> drawn = open.subList(0, Math.min(MOST_DRAWN, open.size()));
        writer.write(
                        Words.about("frontier", algorithm.frontier, open.size(), shown.expanded()),
                        writer.look.strong(),
                        writer.look.palette().text)
                .skip(3);
        if (algorithm.frontier == Algorithm.FrontierKind.QUEUE) {
            writeQueue(writer, shown, drawn);
        } else {
            writeColumn(writer, shown, drawn);
        }
        if (open.size() > drawn.size()) {
            writer.aside(Words.of("frontier.more", open.size() - drawn.size()));
        }
    }

    /** Boxes in a line, with the front of the queue first. */
    private void writeQueue(TextWriter writer, SearchStep shown, List<Node> nodes) {
        Look look = writer.look;
        int width = Draw.width(
                        writer.g,
                        "(000, 000)".substring(shown.trace().query().grid().size() > 10_000 ? 0 : 2),
                        look.digits())
                + look.px(16);
        int perRow = Math.max(1, writer.width / width);
        Rectangle row = new Rectangle();
        for (int at = 0; at < nodes.size(); at++) {
            row = at % perRow == 0 ? writer.take(look.px(39)) : row;
            Rectangle box = new Rectangle(at % perRow * width, row.y, width - look.px(9), row.height - look.px(4));
            Node node = nodes.get(at);
            boolean next = at == 0 && !shown.isFinished();
            paintBox(writer, box, node, next, true);
            Draw.write(
                    writer.g,
                    shown.trace().written(node.tile()).toString(),
                    look.digits(),
                    look.palette().text,
                    box.getCenterX(),
                    box.y + box.height * 0.3,
                    0.5);
            Draw.write(
                    writer.g,
                    Words.of(next ? "frontier.next-depth" : "frontier.depth", node.depth()),
                    look.small(),
                    next ? look.palette().accent : look.palette().quiet,
                    box.getCenterX(),
                    box.y + box.height * 0.72,
                    0.5);
            if (at + 1 < nodes.size()) {
                Draw.fill(
                        writer.g,
                        look.palette().quiet,
                        Draw.arrowhead(box.getMaxX() + look.px(2), box.getCenterY(), -1, 0, look.px(5)));
            }
        }
    }

    /** A table for a priority list; for a stack, plates in a well with the top one first. */
    private void writeColumn(TextWriter writer, SearchStep shown, List<Node> nodes) {
        Look look = writer.look;
        Algorithm algorithm = shown.trace().strategy().algorithm();
        boolean stack = algorithm.frontier == Algorithm.FrontierKind.STACK;
        int width = Math.min(writer.width, look.px(stack ? 230 : 330));
        Rectangle head = writer.take(look.px(18));
        writeCells(
                writer,
                new Rectangle(look.px(3), head.y, width - look.px(6), head.height),
                Words.of("frontier.tile"),
                SearchWords.valueNames(algorithm),
                look.palette().quiet);
        for (int at = 0; at < nodes.size(); at++) {
            Rectangle row = writer.take(look.px(20));
            Rectangle box = new Rectangle(look.px(3), row.y, width - look.px(6), row.height - look.px(2));
            Node node = nodes.get(at);
            boolean next = at == 0 && !shown.isFinished();
            paintBox(writer, box, node, next, stack);
            if (writer.g.hitClip(row.x, row.y, row.width, row.height)) {
                writeCells(
                        writer,
                        box,
                        shown.trace().written(node.tile()).toString(),
                        SearchWords.values(algorithm, node),
                        look.palette().text);
            }
            if (next) {
                Draw.write(
                        writer.g,
                        Words.of("frontier.next"),
                        look.small(),
                        look.palette().accent,
                        box.x + look.px(3),
                        box.getCenterY(),
                        0);
            }
        }
        if (stack) {
            paintWell(writer, head.getMaxY(), width);
        }
    }

    private static void paintWell(TextWriter writer, double top, int width) {
        Path2D well = new Path2D.Double();
        well.moveTo(1, top);
        well.lineTo(1, writer.y() + 1);
        well.lineTo(width - 1, writer.y() + 1);
        well.lineTo(width - 1, top);
        Draw.draw(writer.g, writer.look.palette().quiet, Draw.solid(writer.look.px(1.5)), well);
        writer.skip(4);
    }

    private static void writeCells(TextWriter writer, Rectangle box, String tile, List<String> values, Color ink) {
        Font font = writer.look.digits();
        int left = box.x + writer.look.px(36);
        Draw.write(writer.g, tile, font, ink, left, box.getCenterY(), 0);
        double column = (box.getMaxX() - left - writer.look.px(76)) / values.size();
        for (int at = 0; at < values.size(); at++) {
            Draw.write(
                    writer.g,
                    values.get(at),
                    font,
                    ink,
                    box.getMaxX() - writer.look.px(6) - (values.size() - 1 - at) * column,
                    box.getCenterY(),
                    1);
        }
    }

    private void paintBox(TextWriter writer, Rectangle box, Node node, boolean next, boolean solid) {
        Palette palette = writer.look.palette();
        spots.put(box, node.tile());
        Shape shape = Draw.rounded(box.x + 1, box.y + 1, box.width - 2, box.height - 1, writer.look.px(4));
        if ((next || solid) && writer.g.hitClip(box.x, box.y, box.width, box.height)) {
            Draw.fill(
                    writer.g,
                    next
                            ? Palette.mix(palette.panel, palette.accent, 0.2f)
                            : Palette.mix(palette.panel, palette.raised, 0.6f),
                    shape);
        }
        if (node.tile().equals(lit)) {
            Draw.draw(writer.g, palette.accent, Draw.solid(writer.look.px(2)), shape);
        }
    }
}
