package ghostlab.editor;

import ghostlab.ghost.GhostId;
import ghostlab.kit.board.CoordinatesLayer;
import ghostlab.kit.board.FoodLayer;
import ghostlab.kit.board.MudLayer;
import ghostlab.kit.board.PathLayer;
import ghostlab.kit.board.TilesLayer;
import ghostlab.kit.draw.Art;
import ghostlab.kit.draw.Camera;
import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.Look;
import ghostlab.kit.draw.PaintContext;
import ghostlab.kit.draw.Palette;
import ghostlab.kit.draw.Sprite;
import ghostlab.kit.draw.Viewport;
import ghostlab.kit.export.Picture;
import ghostlab.kit.export.Subject;
import ghostlab.kit.words.Words;
import ghostlab.maze.Cell;
import ghostlab.maze.Direction;
import ghostlab.maze.Grid;
import ghostlab.maze.Marks;
import ghostlab.maze.Maze;
import ghostlab.maze.Tile;
import ghostlab.problem.Convention;
import ghostlab.problem.GridSearch;
import ghostlab.search.trace.Trace;
import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Stroke;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A maze as it is drawn, not played: its food, its marks, and any faults and path that are known. */
public final class PlanPainter {
    private PlanPainter() {}

    public static void paint(PaintContext context, Marks marks, @Nullable MazeReview review) {
        TilesLayer.paint(context);
        MudLayer.paintCosts(context, tile -> false);
        if (review != null && !context.view().isCoarse()) {
            CoordinatesLayer.paint(context, Convention.GHOSTLAB);
        }
        FoodLayer.paint(context, Cell.DOT, tile -> true);
        FoodLayer.paint(context, Cell.PELLET, tile -> true);
        if (review == null) {
            paintMarks(context, marks);
        } else {
            paintReviewed(context, marks, review);
        }
    }

    /** With the starts that would be assumed shown faintly, the live path, and a cross on each fault. */
    private static void paintReviewed(PaintContext context, Marks marks, MazeReview review) {
        Trace path = review.path();
        if (path != null
                && GridSearch.of(path).query().grid().width() == context.grid().width()) {
            PathLayer.paint(context, path.path(), context.palette().good, 0);
        }
        BitSet faults = review.survey().faults();
        Graphics2D faint = (Graphics2D) context.g().create();
        faint.setComposite(AlphaComposite.SrcOver.derive(0.4f));
        paintMarks(context.on(faint), review.resolved());
        faint.dispose();
        paintMarks(context, marks);
        if (context.view().isCoarse()) {
            context.blocks(tile -> faults.get(tile) ? context.palette().warning.getRGB() : 0);
            return;
        }
        Sprite cross = new Sprite(context, 1, on -> paintFault(on, 0, 0));
        context.eachVisibleTile((tile, x, y) -> {
            if (faults.get(tile)) {
                cross.stamp(context.g(), x, y);
            }
        });
    }

    public static void paintFault(PaintContext context, double x, double y) {
        double reach = context.size(0.3);
        Color colour = context.palette().warning;
        Stroke stroke = Draw.solid(context.lineWidth(0.12));
        context.draw(colour, stroke, new Line2D.Double(x - reach, y - reach, x + reach, y + reach));
        context.draw(colour, stroke, new Line2D.Double(x - reach, y + reach, x + reach, y - reach));
    }

    private static void paintMarks(PaintContext context, Marks marks) {
        Palette palette = context.palette();
        double radius = context.atLeast(0.5, 4);
        List<Tile> ghosts = Objects.requireNonNullElse(marks.ghosts(), List.of());
        for (int at = 0; at < ghosts.size(); at++) {
            Color colour = ghosts.size() > GhostId.ALL.size() ? palette.quiet : palette.of(GhostId.ALL.get(at));
            Point2D centre = context.centre(ghosts.get(at));
            Art.ghost(context.g(), colour, centre.getX(), centre.getY(), radius, Direction.LEFT);
        }
        if (marks.player() != null) {
            Point2D centre = context.centre(marks.player());
            Art.player(context.g(), palette, centre.getX(), centre.getY(), radius, Direction.LEFT, 70);
        }
        if (marks.goal() != null) {
            TilesLayer.paintEnd(context, marks.goal(), Words.of("lab.goal-letter"), palette.goal, false);
        }
    }

    /** The maze as it is drawn in the editor, as something to save. */
    public static Subject subject(Maze maze) {
        return Subject.still("board", style -> {
            Look look = new Look(style.palette(), 1.5f, false);
            Grid grid = maze.grid();
            Rectangle area = new Rectangle(Picture.sizeFor(new Dimension(grid.width(), grid.height()), 1300, look));
            Viewport view = new Camera().viewport(grid, area, CoordinatesLayer.margin(look));
            return style.fit(
                    new Picture(area.getSize(), g -> paint(new PaintContext(g, grid, view, look), maze.marks(), null)));
        });
    }
}
