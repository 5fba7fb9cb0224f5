package ghostlab.kit.draw;

import ghostlab.maze.Grid;
import java.awt.Point;
import java.awt.Rectangle;

/** The zoom and the point looked at. At its widest it shows the whole grid. */
public final class Camera {
    private static final int LARGEST_TILE = 160;
    /** However small a grid is, the view is at least this many of its tiles across. */
    private static final int FEWEST_TILES = 6;

    private double zoom = 1;

    /** As shares of the grid's width and height. */
    private double centreX = 0.5;

    private double centreY = 0.5;

    /** Fits a grid into an area, with a margin round it in pixels. */
    public Viewport viewport(Grid grid, Rectangle area, int margin) {
        double fitted = fittedTile(grid, area, margin);
        double wanted = Math.min(fitted * zoom, Math.max(fitted, LARGEST_TILE));
        // Whole pixels keep the tiles crisp and even.
        double tile = wanted >= 7 ? Math.floor(wanted) : wanted;
        double width = grid.width() * tile;
        double height = grid.height() * tile;

        return new Viewport(
                area,
                (int) Math.round(area.getCenterX() - within(centreX, area.width / width) * width),
                (int) Math.round(area.getCenterY() - within(centreY, area.height / height) * height),
                tile);
    }

    private static double fittedTile(Grid grid, Rectangle area, int margin) {
        double filling = Math.min(
                (double) Math.max(1, area.width - 2 * margin) / grid.width(),
                (double) Math.max(1, area.height - 2 * margin) / grid.height());
        return Math.min(filling, (double) Math.max(area.width, area.height) / FEWEST_TILES);
    }

    private static double within(double centre, double shareInView) {
        return shareInView >= 1 ? 0.5 : Math.max(shareInView / 2, Math.min(1 - shareInView / 2, centre));
    }

    public void zoomBy(double factor, Grid grid, Viewport view) {
        zoomAt(factor, grid, view, new Point((int) view.area().getCenterX(), (int)
                view.area().getCenterY()));
    }

    /** Zooms, keeping the same spot of the grid under a pixel. */
    public void zoomAt(double factor, Grid grid, Viewport view, Point pixel) {
        double applied = Math.max(1 / zoom, Math.min(factor, Math.max(1, LARGEST_TILE / view.tile())));
        zoom *= applied;
        pan(
                grid,
                view,
                (view.area().getCenterX() - pixel.x) * (1 - 1 / applied),
                (view.area().getCenterY() - pixel.y) * (1 - 1 / applied));
    }

    /** Drags the grid by some pixels, from where it is in the view. */
    public void pan(Grid grid, Viewport view, double dx, double dy) {
        centreX = (view.area().getCenterX() - view.x(0) - dx) / (grid.width() * view.tile());
        centreY = (view.area().getCenterY() - view.y(0) - dy) / (grid.height() * view.tile());
    }

    public void lookAt(Grid grid, double column, double row) {
        centreX = column / grid.width();
        centreY = row / grid.height();
    }

    public void fit() {
        zoom = 1;
    }
}
