package ghostlab.lab.trees.paint;

import ghostlab.adversarial.Position;
import ghostlab.adversarial.TurnMaze;
import ghostlab.kit.board.FoodLayer;
import ghostlab.kit.board.MazeLayer;
import ghostlab.kit.board.PathLayer;
import ghostlab.kit.draw.Art;
import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.Look;
import ghostlab.kit.draw.PaintContext;
import ghostlab.kit.draw.Palette;
import ghostlab.kit.draw.Viewport;
import ghostlab.lab.trees.model.TreeResults;
import ghostlab.maze.Cell;
import ghostlab.maze.Direction;
import ghostlab.maze.Grid;
import ghostlab.maze.Tile;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A position of the game of turns. In a large maze it shows the tiles around Pac-Man's start. */
public final class PositionPainter {
    private static final int MOST_TILES = 32;

    private PositionPainter() {}

    /** A line shows the way that he took to get there. */
    public static void paint(Graphics2D graphics, Rectangle area, TreeResults results, int node, Look look) {
        TurnMaze maze = Objects.requireNonNull(results.scene().board());
        Position position = Objects.requireNonNull(results.position(node));
        Grid grid = maze.grid();
        Graphics2D g = (Graphics2D) graphics.create();
        Viewport view = viewport(grid, maze.start().player(), area, look);
        PaintContext context = new PaintContext(g, grid, view, look);
        g.clip(area);
        MazeLayer.paint(context);
        Stream.of(Cell.DOT, Cell.PELLET)
                .forEach(food -> FoodLayer.paint(context, food, tile -> maze.hasFood(position, tile)));
        int[] trail = IntStream.iterate(node, at -> at >= 0, results.tree()::parent)
                .filter(at -> at == 0 || results.tree().isMax(results.tree().parent(at)))
                .map(at -> Objects.requireNonNull(results.position(at)).player())
                .toArray();
        Draw.draw(g, look.palette().goal, Draw.solid(context.lineWidth(0.12)), PathLayer.line(context, trail, 0, 0));
        Tile player = grid.tile(position.player());
        Direction facing = trail.length < 2 ? null : grid.directionBetween(trail[1], trail[0]);
        double radius = context.atLeast(0.42, 5);
        Palette palette = look.palette();
        Direction way = Objects.requireNonNullElse(facing, Direction.LEFT);
        Art.player(g, palette, view.centreX(player), view.centreY(player), radius, way, 70);
        for (int number = 0; number < position.ghostCount(); number++) {
            Position.Ghost ghost = position.ghost(number);
            Color colour = ghost.scared() > 0
                    ? palette.fright
                    : palette.of(results.scene().ghosts().get(number));
            Direction heading = Objects.requireNonNullElse(ghost.heading(), Direction.DOWN);
            Art.ghost(g, colour, view.x(ghost.x() / 2.0 + 0.5), view.y(ghost.y() / 2.0 + 0.5), radius, heading);
        }
        if (position.outcome() == Position.Outcome.LOST) {
            context.ring(player, look.palette().taken);
        }
        g.dispose();
    }

    private static Viewport viewport(Grid grid, int centre, Rectangle area, Look look) {
        int across = Math.min(MOST_TILES, grid.width());
        int down = Math.min(MOST_TILES, grid.height());
        int tile = Math.max(1, Math.min(look.px(48), Math.min(area.width / across, area.height / down)));
        int firstColumn = Math.max(0, Math.min(grid.width() - across, grid.x(centre) - across / 2));
        int firstRow = Math.max(0, Math.min(grid.height() - down, grid.y(centre) - down / 2));
        return new Viewport(
                area,
                area.x + (area.width - across * tile) / 2 - firstColumn * tile,
                area.y + (area.height - down * tile) / 2 - firstRow * tile,
                tile);
    }
}
