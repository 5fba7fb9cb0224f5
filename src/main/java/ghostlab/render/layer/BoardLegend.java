package ghostlab.render.layer;

import ghostlab.explain.Words;
import ghostlab.game.Ghost;
import ghostlab.ghost.GhostId;
import ghostlab.ghost.Steering;
import ghostlab.maze.Grid;
import ghostlab.render.draw.Art;
import ghostlab.render.draw.Draw;
import ghostlab.render.draw.Fonts;
import ghostlab.render.draw.Look;
import ghostlab.render.draw.PaintContext;
import ghostlab.render.draw.Palette;
import ghostlab.render.draw.Viewport;
import ghostlab.search.Algorithm;
import ghostlab.view.GameFrame;
import ghostlab.view.Overlay;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The legend under a board: a row of swatches, each with what it means. */
public final class BoardLegend {
    /** Draws a swatch the size of one tile, centred on a pixel. */
    public interface Swatch {
        void paint(PaintContext context, double x, double y);
    }

    private record Entry(String label, @Nullable Swatch swatch) {}

    private final List<Entry> entries = new ArrayList<>();

    public BoardLegend add(String label, @Nullable Swatch swatch) {
        entries.add(new Entry(label, swatch));
        return this;
    }

    /** Closed, open and path, as far as they are drawn, with the number on the tiles named. */
    public BoardLegend addSearch(Algorithm algorithm, Color colour, Set<Overlay> overlays) {
        if (overlays.contains(Overlay.SETS)) {
            add(
                    Words.of("key.closed"),
                    (context, x, y) -> SetsLayer.closedTile(
                            context, x, y, context.palette().muted(colour)));
            add(Words.about("key.open", algorithm), SetsLayer::openTile);
        }
        return overlays.contains(Overlay.PATH) ? addLine(Words.of("key.path"), null) : this;
    }

    /** The same where every ghost's search is on the board, each in its own colour and corner of a tile. */
    private void addSharedSearch(Color colour) {
        add(
                Words.of("key.closed"),
                (context, x, y) -> Draw.fill(context.g(), context.palette().muted(colour), context.square(x, y, 0.6)));
        add(Words.of("key.open"), (context, x, y) -> SetsLayer.openQuarter(context, x, y, colour));
        addLine(Words.of("key.path"), colour);
    }

    /** With no colour, the line is drawn in the text's. */
    public BoardLegend addLine(String label, @Nullable Color colour) {
        return add(
                label,
                (context, x, y) -> Draw.draw(
                        context.g(),
                        colour == null ? context.palette().text : colour,
                        Draw.solid(context.size(0.18)),
                        new Line2D.Double(x - context.size(0.5), y, x + context.size(0.5), y)));
    }

    public static BoardLegend of(GameFrame frame, Palette palette) {
        BoardLegend key = new BoardLegend();
        GhostId selected = frame.viewOptions().selected();
        if (!frame.state().has(selected)) {
            return key.add(Words.of("key.no-ghosts"), null);
        }
        Ghost ghost = frame.state().ghost(selected);
        Steering inState = ghost.plan().steeringIn(ghost.mode().state());
        Steering steering = inState.needsTarget() ? inState : ghost.plan().steering();
        if (frame.viewOptions().allGhosts()
                && frame.viewOptions().shows(Overlay.SETS)
                && !frame.viewOptions().shows(Overlay.VALUES)) {
            key.addSharedSearch(palette.of(selected));
        } else if (steering.algorithm != null) {
            key.addSearch(
                    steering.algorithm,
                    palette.of(selected),
                    frame.viewOptions().overlays());
        } else {
            key.add(Words.of("key.no-search"), null);
            if ((steering == Steering.ARCADE || steering == Steering.FLEE)
                    && frame.viewOptions().shows(Overlay.PATH)) {
                key.addLine(Words.of("key.distance"), null);
            }
        }
        key.add(
                Words.of("key.target"),
                (context, x, y) -> Art.markerIcon(context.g(), palette, selected, x, y, context.size(0.4)));
        if (frame.viewOptions().shows(Overlay.BFS)) {
            key.add(Words.of("key.bfs-closed"), SetsLayer::rivalClosedTile)
                    .add(Words.of("key.bfs-open"), SetsLayer::rivalOpenTile);
        }
        return key;
    }

    /** Centres the row in an area, shrinking it if it would not fit. */
    public void paint(Graphics2D g, Rectangle area, Grid grid, Look look) {
        double size = look.small().getSize();
        while (size > 7 && width(g, size) > area.width) {
            size--;
        }
        Font font = Fonts.plain(size);
        PaintContext swatches = new PaintContext(g, grid, new Viewport(area, 0, 0, size * 1.1), look);
        double x = area.getCenterX() - width(g, size) / 2;
        for (Entry entry : entries) {
            if (entry.swatch() != null) {
                entry.swatch().paint(swatches, x + size * 0.55, area.getCenterY());
                x += size * 1.6;
            }
            x += Draw.write(g, entry.label(), font, look.palette().quiet, x, area.getCenterY(), 0) + size * 1.2;
        }
    }

    private double width(Graphics2D g, double size) {
        return entries.stream()
                        .mapToDouble(entry -> Draw.width(g, entry.label(), Fonts.plain(size))
                                + size * (entry.swatch() == null ? 1.2 : 2.8))
                        .sum()
                - size * 1.2;
    }
}
