package ghostlab.render;

import ghostlab.explain.Words;
import ghostlab.ghost.GhostId;
import ghostlab.maze.Cell;
import ghostlab.maze.Direction;
import ghostlab.maze.Marks;
import ghostlab.maze.Tile;
import ghostlab.search.Convention;
import ghostlab.search.Trace;
import ghostlab.workbench.Draft;
import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;

/** A maze as it is drawn, not played: its food, its marks, and any faults and path that are known. */
public final class PlanPainter {
    private PlanPainter() {}

    public static void paint(Easel easel, Marks marks) {
        MazeLayer.paint(easel);
        paintContents(easel, marks);
    }

    /** With walls that fill their tiles, so that a maze cannot be taken for its opposite. */
    public static void paintSolid(Easel easel, Marks marks) {
        MazeLayer.paint(easel);
        int wall =
                Palette.mix(easel.palette().floor, easel.palette().quiet, 0.6f).getRGB();
        easel.blocks(tile -> easel.grid().cell(tile) == Cell.WALL ? wall : 0);
        paintContents(easel, marks);
    }

    private static void paintContents(Easel easel, Marks marks) {
        FoodLayer.paint(easel, Cell.DOT, tile -> true);
        FoodLayer.paint(easel, Cell.PELLET, tile -> true);
        paintMarks(easel, marks);
    }

    /** With the starts that would be assumed shown faintly, the live path, and a cross on each fault. */
    public static void paint(Easel easel, Marks marks, Draft.Review review) {
        MazeLayer.paint(easel);
        if (!easel.view().isCoarse()) {
            CoordinatesLayer.paint(easel, Convention.GHOSTLAB);
        }
        FoodLayer.paint(easel, Cell.DOT, tile -> true);
        FoodLayer.paint(easel, Cell.PELLET, tile -> true);
        Trace path = review.path();
        if (path != null && path.query().grid().width() == easel.grid().width()) {
            PathLayer.paint(easel, path.path(), easel.palette().good, 0);
        }
        BitSet faults = review.survey().faults();
        Graphics2D faint = (Graphics2D) easel.g().create();
        faint.setComposite(AlphaComposite.SrcOver.derive(0.4f));
        paintMarks(easel.on(faint), review.resolved());
        faint.dispose();
        paintMarks(easel, marks);
        if (easel.view().isCoarse()) {
            easel.blocks(tile -> faults.get(tile) ? easel.palette().warning.getRGB() : 0);
            return;
        }
        Stamp cross = new Stamp(easel, 1, on -> paintFault(on, 0, 0));
        easel.eachVisibleTile((tile, x, y) -> {
            if (faults.get(tile)) {
                cross.press(easel.g(), x, y);
            }
        });
    }

    public static void paintFault(Easel easel, double x, double y) {
        double reach = easel.size(0.3);
        Ink.draw(
                easel.g(),
                easel.palette().warning,
                Ink.solid(easel.lineWidth(0.12)),
                new Line2D.Double(x - reach, y - reach, x + reach, y + reach));
        Ink.draw(
                easel.g(),
                easel.palette().warning,
                Ink.solid(easel.lineWidth(0.12)),
                new Line2D.Double(x - reach, y + reach, x + reach, y - reach));
    }

    private static void paintMarks(Easel easel, Marks marks) {
        Viewport view = easel.view();
        double radius = easel.atLeast(0.5, 4);
        List<Tile> ghosts = Objects.requireNonNullElse(marks.ghosts(), List.of());
        for (int at = 0; at < ghosts.size(); at++) {
            Color colour = ghosts.size() > GhostId.ALL.size()
                    ? easel.palette().quiet
                    : easel.palette().of(GhostId.ALL.get(at));
            Art.ghost(
                    easel.g(),
                    colour,
                    view.centreX(ghosts.get(at)),
                    view.centreY(ghosts.get(at)),
                    radius,
                    Direction.LEFT);
        }
        if (marks.player() != null) {
            Art.player(
                    easel.g(),
                    easel.palette(),
                    view.centreX(marks.player()),
                    view.centreY(marks.player()),
                    radius,
                    Direction.LEFT,
                    70);
        }
        if (marks.goal() != null) {
            LabPainter.paintEnd(easel, marks.goal(), Words.of("lab.goal-letter"), easel.palette().goal);
        }
    }
}
