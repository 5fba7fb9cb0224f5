package ghostlab.kit.draw;

import ghostlab.maze.Grid;
import ghostlab.maze.Tile;
import java.awt.Rectangle;

/**
 * Where a grid lies within an area of the screen.
 *
 * @param left the pixel of the grid's left edge, which when zoomed in is outside the area
 * @param tile the side of a tile in pixels
 */
public record Viewport(Rectangle area, int left, int top, double tile) {
    /** Below this, tiles are drawn as plain blocks of colour. */
    private static final int SMALLEST_DETAILED = 7;

    public boolean isCoarse() {
        return tile < SMALLEST_DETAILED;
    }

    public double x(double column) {
        return left + column * tile;
    }

    public double y(double row) {
        return top + row * tile;
    }

    public double centreX(Tile place) {
        return x(place.x() + 0.5);
    }

    public double centreY(Tile place) {
        return y(place.y() + 0.5);
    }

    public Tile tileAt(double x, double y) {
        return new Tile((int) Math.floor((x - left) / tile), (int) Math.floor((y - top) / tile));
    }

    /** The part of the area that a grid covers, in pixels. */
    public Rectangle covered(Grid grid) {
        return new Rectangle(left, top, (int) Math.ceil(grid.width() * tile), (int) Math.ceil(grid.height() * tile))
                .intersection(area);
    }

    /** The tiles that can be seen, in whole or in part. */
    public Rectangle visible(Grid grid) {
        Tile first = tileAt(area.x, area.y);
        Tile last = tileAt(area.getMaxX() - 1, area.getMaxY() - 1);
        return new Rectangle(first.x(), first.y(), last.x() - first.x() + 1, last.y() - first.y() + 1)
                .intersection(new Rectangle(grid.width(), grid.height()));
    }
}
