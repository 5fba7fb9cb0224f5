package ghostlab.lab.paths.paint;

import ghostlab.graph.Graph;
import ghostlab.kit.draw.Look;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;

/** The part of a graph that is looked at. It stays put while the graph is edited, so that nothing slides from under the pointer. */
public final class GraphCamera {
    private static final double MOST_ZOOM = 40;

    /** A drawing may be stretched this much along one axis to fill its area. */
    private static final double MOST_STRETCH = 1.7;

    private Rectangle2D fitted = new Rectangle2D.Double(0, 0, 1, 1);
    private final Point2D centre = new Point2D.Double();
    private double zoom = 1;

    /** Half the widest name, in sizes of its type. */
    private double halfName;

    public static GraphCamera fitting(Graph graph) {
        GraphCamera camera = new GraphCamera();
        camera.fit(graph);
        return camera;
    }

    /** The smallest box round the vertices. It is never flat. */
    public static Rectangle2D boundsOf(Graph graph) {
        Rectangle2D bounds = new Rectangle2D.Double(
                graph.vertices().get(0).x(), graph.vertices().get(0).y(), 0, 0);
        graph.vertices().forEach(vertex -> bounds.add(vertex.x(), vertex.y()));
        double longest = Math.max(bounds.getWidth(), bounds.getHeight());
        double least = longest == 0 ? 100 : longest / 4;
        bounds.setFrameFromCenter(
                bounds.getCenterX(),
                bounds.getCenterY(),
                bounds.getCenterX() + Math.max(least, bounds.getWidth()) / 2,
                bounds.getCenterY() + Math.max(least, bounds.getHeight()) / 2);
        return bounds;
    }

    public void fit(Graph graph) {
        fitted = boundsOf(graph);
        centre.setLocation(fitted.getCenterX(), fitted.getCenterY());
        zoom = 1;
        halfName = graph.isDrawable()
                ? graph.vertices().stream()
                                .mapToDouble(GraphDrawing::nameWidth)
                                .max()
                                .orElse(0)
                        / 2
                : 0;
    }

    /** Fits the graph again if a change has put a vertex out of sight, unless the user has zoomed in. */
    public void follow(Graph graph, Rectangle area, Look look) {
        AffineTransform view = view(area, look);
        if (zoom == 1
                && !graph.vertices().stream()
                        .allMatch(vertex ->
                                area.contains(view.transform(new Point2D.Double(vertex.x(), vertex.y()), null)))) {
            fit(graph);
        }
    }

    /** From the graph's own coordinates to pixels. */
    public AffineTransform view(Rectangle area, Look look) {
        double type = Math.min(look.px(16), Math.min(area.width / 36.0, area.height / 22.0));
        double across =
                Math.max(area.width / 3.0, area.width - 2 * type * Math.max(3.2, halfName + 1.4)) / fitted.getWidth();
        double down = Math.max(1, area.height - (halfName > 1.5 ? 4 : 6) * type) / fitted.getHeight();
        AffineTransform view = AffineTransform.getTranslateInstance(area.getCenterX(), area.getCenterY());
        view.scale(
                zoom * Math.max(1e-30, Math.min(across, MOST_STRETCH * down)),
                zoom * Math.max(1e-30, Math.min(down, MOST_STRETCH * across)));
        view.translate(-centre.getX(), -centre.getY());
        return view;
    }

    /** From a pixel to the graph's own coordinates. */
    public Point2D pointAt(Point2D pixel, Rectangle area, Look look) {
        AffineTransform view = view(area, look);
        return new Point2D.Double(
                (pixel.getX() - view.getTranslateX()) / view.getScaleX(),
                (pixel.getY() - view.getTranslateY()) / view.getScaleY());
    }

    /** Zooms, keeping the same spot under a pixel. Zooming right out leaves room round the graph to add to it. */
    public void zoomAt(double factor, Point2D pixel, Rectangle area, Look look) {
        Point2D before = pointAt(pixel, area, look);
        zoom = Math.max(0.4, Math.min(MOST_ZOOM, zoom * factor));
        Point2D after = pointAt(pixel, area, look);
        lookAt(centre.getX() + before.getX() - after.getX(), centre.getY() + before.getY() - after.getY());
    }

    public void pan(double dx, double dy, Rectangle area, Look look) {
        Point2D moved = pointAt(new Point2D.Double(area.getCenterX() - dx, area.getCenterY() - dy), area, look);
        lookAt(moved.getX(), moved.getY());
    }

    /** Never so far that the graph is lost from view. */
    public void lookAt(double x, double y) {
        centre.setLocation(
                Math.max(fitted.getMinX(), Math.min(fitted.getMaxX(), x)),
                Math.max(fitted.getMinY(), Math.min(fitted.getMaxY(), y)));
    }
}
