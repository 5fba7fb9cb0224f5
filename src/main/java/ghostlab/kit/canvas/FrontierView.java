package ghostlab.kit.canvas;

import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.Look;
import ghostlab.kit.draw.Palette;
import ghostlab.kit.widget.TextPanel;
import ghostlab.kit.widget.TextWriter;
import ghostlab.kit.widget.Theme;
import ghostlab.kit.words.SearchWords;
import ghostlab.kit.words.Words;
import ghostlab.search.Algorithm;
import ghostlab.search.trace.Node;
import ghostlab.search.trace.SearchStep;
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
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/** The frontier drawn as the queue, stack or priority list that it is. Pointing at an entry lights its place. */
public final class FrontierView {
    /** More entries than anyone would scroll through are summed up in a line. */
    private static final int MOST_DRAWN = 300;

    private final TextPanel page = new TextPanel("search.frontier", this::write);
    private final Map<Rectangle, Integer> spots = new HashMap<>();
    private @Nullable SearchStep step;
    private @Nullable List<Node> open;
    private int lit = -1;

    /** Whether it shows only the head of the frontier that fits its height. */
    private boolean fitted;

    /** {@code light} is given the tile or node that is pointed at, or -1. */
    public FrontierView(IntConsumer light) {
        MouseAdapter pointer = new MouseAdapter() {
            @Override
            public void mouseMoved(MouseEvent event) {
                light.accept(spots.entrySet().stream()
                        .filter(spot -> spot.getKey().contains(event.getPoint()))
                        .map(Map.Entry::getValue)
                        .findFirst()
                        .orElse(-1));
            }

            @Override
            public void mouseExited(MouseEvent event) {
                light.accept(-1);
            }
        };
        page.addMouseListener(pointer);
        page.addMouseMotionListener(pointer);
    }

    /** One for a slide, where nothing scrolls. */
    static FrontierView fitted(IntConsumer light) {
        FrontierView view = new FrontierView(light);
        view.fitted = true;
        return view;
    }

    /** The height in which it can show its title and so many entries, or for a queue rows of them. */
    static int heightFor(int rows, SearchStep step, Look look) {
        boolean queue = step.trace().strategy().algorithm().frontier == Algorithm.FrontierKind.QUEUE;
        return TextWriter.lineHeight(look.strong())
                + look.px(3)
                + (queue ? rows * look.px(39) : look.px(18) + look.px(4) + rows * look.px(20));
    }

    public JComponent component() {
        return page;
    }

    public void show(@Nullable SearchStep next, int highlight) {
        if (!Objects.equals(next, step) || highlight != lit) {
            open = Objects.equals(next, step) ? open : null;
            step = next;
            lit = highlight;
            spots.entrySet().stream()
                    .filter(spot -> spot.getValue() == highlight)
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
        open = open == null ? shown.open(MOST_DRAWN) : open;
        int size = open.size() < MOST_DRAWN ? open.size() : shown.openCount();
        Algorithm algorithm = shown.trace().strategy().algorithm();
        List<Node> drawn = fitted ? head(writer, shown, open) : open;
        String title = fitted
                ? Words.about("frontier.short", algorithm.frontier, size, drawn.size() < size ? drawn.size() : 0)
                : Words.about("frontier", algorithm.frontier, size, shown.expanded());
        writer.write(title, writer.look.strong(), writer.look.palette().text).skip(3);
        if (algorithm.frontier == Algorithm.FrontierKind.QUEUE) {
            writeQueue(writer, shown, drawn);
        } else {
            writeColumn(writer, shown, drawn);
        }
        if (size > drawn.size() && !fitted) {
            writer.aside(Words.of("frontier.more", size - drawn.size()));
        }
    }

    private List<Node> head(TextWriter writer, SearchStep shown, List<Node> nodes) {
        int rows = 1;
        while (heightFor(rows + 1, shown, Theme.look()) <= page.getHeight()) {
            rows++;
        }
        boolean queue = shown.trace().strategy().algorithm().frontier == Algorithm.FrontierKind.QUEUE;
        int perRow = queue ? Math.max(1, writer.width / boxWidth(writer, shown, nodes)) : 1;
        return nodes.subList(0, Math.min(nodes.size(), rows * perRow));
    }

    private static int boxWidth(TextWriter writer, SearchStep shown, List<Node> nodes) {
        int name = widest(writer, nodes.stream().map(shown.trace()::name), "(00, 00)");
        return Math.min(writer.width, name + writer.look.px(16));
    }

    /** Boxes in a line, with the front of the queue first. */
    private void writeQueue(TextWriter writer, SearchStep shown, List<Node> nodes) {
        Look look = writer.look;
        int width = boxWidth(writer, shown, nodes);
        int perRow = Math.max(1, writer.width / width);
        Rectangle row = new Rectangle();
        for (int at = 0; at < nodes.size(); at++) {
            row = at % perRow == 0 ? writer.take(look.px(39)) : row;
            Rectangle box = new Rectangle(at % perRow * width, row.y, width - look.px(9), row.height - look.px(4));
            Node node = nodes.get(at);
            boolean next = at == 0 && !shown.isFinished();
            paintBox(writer, box, shown.trace().place(node), next, true);
            Palette palette = look.palette();
            String name = Draw.fit(shown.trace().name(node), look.digits(), box.width);
            Draw.write(writer.g, name, look.digits(), palette.text, box.getCenterX(), box.y + box.height * 0.3, 0.5);
            String depth = Words.of(next ? "frontier.next-depth" : "frontier.depth", node.depth());
            Color ink = next ? palette.accent : palette.quiet;
            Draw.write(writer.g, depth, look.small(), ink, box.getCenterX(), box.y + box.height * 0.72, 0.5);
            if (at + 1 < nodes.size()) {
                Shape arrow = Draw.arrowhead(box.getMaxX() + look.px(2), box.getCenterY(), -1, 0, look.px(5));
                Draw.fill(writer.g, palette.quiet, arrow);
            }
        }
    }

    /** The width of the longest of some texts in the fixed-width face. */
    private static int widest(TextWriter writer, Stream<String> texts, String least) {
        return Draw.width(texts.reduce(least, (a, b) -> b.length() > a.length() ? b : a), writer.look.digits());
    }

    /** A table for a priority list; for a stack, plates in a well with the top one first. */
    private void writeColumn(TextWriter writer, SearchStep shown, List<Node> nodes) {
        Look look = writer.look;
        Algorithm algorithm = shown.trace().strategy().algorithm();
        boolean stack = algorithm.frontier == Algorithm.FrontierKind.STACK;
        int width = Math.min(writer.width, look.px(stack ? 250 : 350));
        int values = SearchWords.valueNames(algorithm).size();
        int names = Math.min(width - look.px(90), widest(writer, nodes.stream().map(shown.trace()::name), "(00, 00)"));
        int value = widest(writer, nodes.stream().flatMap(node -> SearchWords.values(algorithm, node).stream()), "00")
                + look.px(6);
        // Where all the values will not fit, the last is the one that the list is sorted by.
        int from = look.px(48) + names + values * value > width ? values - 1 : 0;
        Rectangle head = writer.take(look.px(18));
        Rectangle headings = new Rectangle(look.px(3), head.y, width - look.px(6), head.height);
        String noun = Words.of(shown.trace().problem().noun(), "frontier.tile");
        writeCells(
                writer,
                headings,
                noun,
                SearchWords.valueNames(algorithm).subList(from, values),
                names,
                look.palette().quiet);
        for (int at = 0; at < nodes.size(); at++) {
            Rectangle row = writer.take(look.px(20));
            Rectangle box = new Rectangle(look.px(3), row.y, width - look.px(6), row.height - look.px(2));
            Node node = nodes.get(at);
            boolean next = at == 0 && !shown.isFinished();
            paintBox(writer, box, shown.trace().place(node), next, stack);
            if (writer.g.hitClip(row.x, row.y, row.width, row.height)) {
                List<String> cells = SearchWords.values(algorithm, node).subList(from, values);
                writeCells(writer, box, shown.trace().name(node), cells, names, look.palette().text);
            }
            if (next) {
                String word = Words.of("frontier.next");
                Draw.write(
                        writer.g, word, look.small(), look.palette().accent, box.x + look.px(3), box.getCenterY(), 0);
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

    private static void writeCells(
            TextWriter writer, Rectangle box, String name, List<String> values, int nameWidth, Color ink) {
        Font font = writer.look.digits();
        int left = box.x + writer.look.px(36);
        String fitted = Draw.fit(name, font, Math.max(nameWidth, writer.look.px(60)));
        Draw.write(writer.g, fitted, font, ink, left, box.getCenterY(), 0);
        double column = (box.getMaxX() - left - nameWidth - writer.look.px(6)) / values.size();
        for (int at = 0; at < values.size(); at++) {
            double right = box.getMaxX() - writer.look.px(6) - (values.size() - 1 - at) * column;
            Draw.write(writer.g, values.get(at), font, ink, right, box.getCenterY(), 1);
        }
    }

    private void paintBox(TextWriter writer, Rectangle box, int place, boolean next, boolean solid) {
        Palette palette = writer.look.palette();
        spots.put(box, place);
        Shape shape = Draw.rounded(box.x + 1, box.y + 1, box.width - 2, box.height - 1, writer.look.px(4));
        if ((next || solid) && writer.g.hitClip(box.x, box.y, box.width, box.height)) {
            Draw.fill(
                    writer.g,
                    Palette.mix(palette.panel, next ? palette.accent : palette.raised, next ? 0.2f : 0.6f),
                    shape);
        }
        if (place == lit) {
            Draw.draw(writer.g, palette.accent, Draw.solid(writer.look.px(2)), shape);
        }
    }
}
