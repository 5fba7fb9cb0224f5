package ghostlab.kit.board;

import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.Fonts;
import ghostlab.kit.draw.Look;
import ghostlab.kit.draw.PaintContext;
import ghostlab.kit.draw.Palette;
import ghostlab.kit.draw.Viewport;
import ghostlab.kit.words.Words;
import ghostlab.maze.Cell;
import ghostlab.maze.Grid;
import ghostlab.maze.Tile;
import ghostlab.maze.Wrap;
import ghostlab.search.Algorithm;
import ghostlab.search.Strategy;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The legend under a board: rows of swatches, each with what it means. */
public final class BoardLegend {
    /** Draws a swatch the size of one tile, centred on a pixel. */
    public interface Swatch {
        void paint(PaintContext context, double x, double y);
    }

    private record Entry(String label, @Nullable Swatch swatch) {}

    private static final int ROW_HEIGHT = 16;
    private static final Grid ONE_TILE = new Grid(1, 1, Wrap.NONE, tile -> Cell.FLOOR);

    private final List<Entry> entries = new ArrayList<>();

    public BoardLegend add(String label, @Nullable Swatch swatch) {
        entries.add(new Entry(label, swatch));
        return this;
    }

    /** Closed, open and path, as far as they are drawn, with the number on the tiles named. */
    public BoardLegend addSearch(Strategy strategy, Color colour, Set<Overlay> overlays) {
        Algorithm algorithm = strategy.algorithm();
        if (overlays.contains(Overlay.SETS)) {
            String closedKey = switch (algorithm) {
                case IDA_STAR -> "key.expanded-round";
                case BIDIRECTIONAL -> "key.from-start";
                default -> strategy.repeats().keepsClosedSet() ? "key.closed" : "key.expanded";
            };
            addSets(
                    Words.of(closedKey),
                    Words.about("key.open", algorithm),
                    colour,
                    algorithm == Algorithm.BIDIRECTIONAL);
        }
        return overlays.contains(Overlay.PATH) ? addLine(Words.of("key.path"), null) : this;
    }

    private BoardLegend addSets(String closed, String open, Color colour, boolean outlinedInColour) {
        add(closed, (on, x, y) -> SetsLayer.closedTile(on, x, y, on.closed(colour)));
        return add(open, (on, x, y) -> SetsLayer.openTile(on, x, y, outlinedInColour ? colour : on.palette().text));
    }

    /** The marks that come and go with the maze, the overlays and the step. */
    public BoardLegend addExtras(Grid grid, Set<Overlay> overlays, boolean stepping) {
        if (stepping) {
            addTaken();
        }
        if (overlays.contains(Overlay.PARENTS)) {
            add(
                    Words.of("key.parent"),
                    (on, x, y) -> on.fill(on.palette().text, Draw.arrowhead(x - on.size(0.3), y, -1, 0, on.size(0.6))));
        }
        return grid.hasMud() ? add(Words.of("key.mud"), MudLayer::swatch) : this;
    }

    /** The marks of a method that goes beyond A*. */
    public BoardLegend addMethod(Algorithm algorithm, boolean landmarks, Color colour, Palette palette) {
        switch (algorithm) {
            case JUMP_POINT -> JumpsLayer.key(addLine(Words.of("key.jumps"), colour), palette);
            case JUNCTIONS ->
                addLine(Words.of("key.corridors"), colour).add(Words.of("key.junction"), LinksLayer::junctionMark);
            case BIDIRECTIONAL ->
                addSets(Words.of("key.from-goal"), Words.of("key.open-from-goal"), MeetingLayer.colour(palette), true)
                        .add(Words.of("key.meeting"), MeetingLayer::mark);
            case FLOW_FIELD ->
                add(Words.of("key.flow"), (on, x, y) -> {
                    SetsLayer.closedTile(on, x, y, on.closed(colour));
                    FlowLayer.arrow(on, x, y, new Tile(1, 0), 0.8);
                });
            case IDA_STAR -> addLine(Words.of("key.remembered"), palette.taken);
            default -> {}
        }
        return landmarks
                ? add(Words.of("key.landmark"), (on, x, y) -> LandmarksLayer.mark(on, x, y, on.size(0.6), true))
                : this;
    }

    public BoardLegend addTaken() {
        return add(
                Words.of("key.taken"),
                (on, x, y) -> on.draw(on.palette().taken, Draw.solid(on.size(0.16)), on.square(x, y, 0.9)));
    }

    /** The same where every ghost's search is on the board, each in its own colour and corner of a tile. */
    public void addSharedSearch(Color colour) {
        add(Words.of("key.closed"), (on, x, y) -> on.fill(on.palette().muted(colour), on.square(x, y, 0.6)));
        add(Words.of("key.open"), (on, x, y) -> SetsLayer.openQuarter(on, x, y, colour));
        addLine(Words.of("key.path"), colour);
    }

    /** With no colour, the line is drawn in the text's. */
    public BoardLegend addLine(String label, @Nullable Color colour) {
        return add(
                label,
                (on, x, y) -> on.draw(
                        colour == null ? on.palette().text : colour,
                        Draw.solid(on.size(0.18)),
                        new Line2D.Double(x - on.size(0.5), y, x + on.size(0.5), y)));
    }

    /** The height that it needs at a width. */
    public int height(int width, Look look) {
        return rows(width, fontOf(look)).size() * look.px(ROW_HEIGHT) + look.px(5);
    }

    private static Font fontOf(Look look) {
        return Fonts.plain(11.5 * look.scale());
    }

    private List<List<Entry>> rows(int width, Font font) {
        List<List<Entry>> rows = new ArrayList<>(List.of(new ArrayList<>()));
        for (Entry entry : entries) {
            List<Entry> last = rows.get(rows.size() - 1);
            if (!last.isEmpty()
                    && width(last, font) + font.getSize2D() + width(List.of(entry), font) > width - font.getSize2D()) {
                rows.add(new ArrayList<>());
            }
            rows.get(rows.size() - 1).add(entry);
        }
        return rows;
    }

    /** Centres the rows in an area, in smaller type if they would not fit. */
    public void paint(Graphics2D g, Rectangle area, Look look) {
        Font font = fontOf(look);
        while (font.getSize() > 7
                && (rows(area.width, font).size() * font.getSize2D() * 1.25 > area.height
                        || isTooWide(area.width, font))) {
            font = Fonts.plain(font.getSize2D() * 0.92);
        }
        double size = font.getSize2D();
        PaintContext swatches = new PaintContext(g, ONE_TILE, new Viewport(area, 0, 0, size * 1.1), look);
        List<List<Entry>> rows = rows(area.width, font);
        double pitch = Math.min(look.px(ROW_HEIGHT), (double) area.height / rows.size());
        for (int row = 0; row < rows.size(); row++) {
            double x = area.getCenterX() - width(rows.get(row), font) / 2;
            double y = area.getCenterY() + (row - (rows.size() - 1) / 2.0) * pitch;
            for (Entry entry : rows.get(row)) {
                if (entry.swatch() != null) {
                    entry.swatch().paint(swatches, x + size * 0.55, y);
                    x += size * 1.5;
                }
                x += Draw.write(g, entry.label(), font, look.palette().quiet, x, y, 0) + size;
            }
        }
    }

    private boolean isTooWide(int width, Font font) {
        return entries.stream().anyMatch(entry -> width(List.of(entry), font) > width);
    }

    private static double width(List<Entry> row, Font font) {
        double size = font.getSize2D();
        return row.stream()
                        .mapToDouble(
                                entry -> Draw.width(entry.label(), font) + size * (entry.swatch() == null ? 1 : 2.5))
                        .sum()
                - size;
    }

    public BoardLegend addSquare(String text, Color colour) {
        return add(text, (on, x, y) -> on.fill(colour, on.square(x, y, 0.9)));
    }
}
