package ghostlab.kit.draw;

import ghostlab.maze.Grid;
import ghostlab.maze.Tile;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.Point2D;
import java.util.function.IntUnaryOperator;

/** What every layer of a board is painted with. */
public record PaintContext(Graphics2D g, Grid grid, Viewport view, Look look) {
    /** Is given a tile's index and the pixel at its centre. */
    public interface TilePainter {
        void paint(int tile, double x, double y);
    }

    public Palette palette() {
        return look.palette();
    }

    /** A length given in tiles, in pixels. */
    public double size(double tiles) {
        return tiles * view.tile();
    }

    /** The same for something that must stay visible however small the tiles get. */
    public double atLeast(double tiles, double pixels) {
        return Math.max(size(tiles), pixels * look.scale());
    }

    public double lineWidth(double tiles) {
        return Math.min(atLeast(tiles, 1.3), tiles * look.px(48)) * (look.projector() ? 1.3 : 1);
    }

    public PaintContext on(Graphics2D other) {
        return new PaintContext(other, grid, view, look);
    }

    public void eachVisibleTile(TilePainter painter) {
        Rectangle visible = view.visible(grid);
        for (int y = visible.y; y < visible.y + visible.height; y++) {
            for (int x = visible.x; x < visible.x + visible.width; x++) {
                painter.paint(y * grid.width() + x, view.x(x + 0.5), view.y(y + 0.5));
            }
        }
    }

    public void fillTile(double x, double y, Color colour) {
        Draw.block(g, colour, (int) (x - size(0.5)), (int) (y - size(0.5)), (int) size(1), (int) size(1));
    }

    /** A rounded square centred on a pixel, with its side given in tiles. */
    public Shape square(double x, double y, double side) {
        return Draw.rounded(x - size(side / 2), y - size(side / 2), size(side), size(side), size(side * 0.18));
    }

    /** Rings a tile so that it stands out from anything under it. */
    public void ring(Tile tile, Color colour) {
        boolean roomInside = size(1) >= look.px(22);
        double side = roomInside ? size(0.94) : atLeast(1.25, 10);
        Shape ring = Draw.rounded(view.centreX(tile) - side / 2, view.centreY(tile) - side / 2, side, side, side / 4);
        Draw.draw(g, palette().floor, Draw.solid(lineWidth(roomInside ? 0.13 : 0.24)), ring);
        Draw.draw(g, colour, Draw.solid(lineWidth(roomInside ? 0.09 : 0.13)), ring);
    }

    /** Paints each visible tile as a block of one ARGB colour. The time depends on the pixels, not on the maze. */
    public void blocks(IntUnaryOperator colourOf) {
        Mosaic.paint(this, colourOf);
    }

    public Point2D centre(Tile tile) {
        return new Point2D.Double(view.centreX(tile), view.centreY(tile));
    }

    /** A label that is moved in from the board's edge if it would cross it. */
    public void tag(String text, Font font, Color ink, Color patch, double x, double y) {
        Rectangle board = view.covered(grid);
        double halfWidth = Draw.width(text, font) / 2.0 + font.getSize() * 0.4;
        double halfHeight = font.getSize() * 0.7;
        Draw.tag(
                g,
                text,
                font,
                ink,
                patch,
                Math.max(board.x + halfWidth, Math.min(board.getMaxX() - halfWidth, x)),
                Math.max(board.y + halfHeight, Math.min(board.getMaxY() - halfHeight, y)));
    }

    /** For an exit's number: as large as half a tile, within what can be read. */
    public Font exitFont() {
        return Fonts.mono(Math.max(look.digits().getSize(), Math.min(size(0.5), look.px(20))));
    }

    /** The fill of a search's closed tiles. A ghost's stays muted, so that the actors show on it. */
    public Color closed(Color colour) {
        return look.projector() && !palette().isGhosts(colour)
                ? palette().vivid(colour)
                : palette().muted(colour);
    }

    public void fill(Color colour, Shape shape) {
        Draw.fill(g, colour, shape);
    }

    public void draw(Color colour, Stroke stroke, Shape shape) {
        Draw.draw(g, colour, stroke, shape);
    }

    /** A solid line of so many tiles' width. */
    public void stroke(Color colour, double width, Shape shape) {
        draw(colour, Draw.solid(lineWidth(width)), shape);
    }
}
