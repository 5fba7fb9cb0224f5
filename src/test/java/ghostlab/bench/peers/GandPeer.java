package ghostlab.bench.peers;

import com.github.tommyettinger.gand.GradientGridI2;
import com.github.tommyettinger.gand.Int2UndirectedGraph;
import com.github.tommyettinger.gand.utils.GridMetric;
import com.github.tommyettinger.gand.utils.Heuristic;
import com.github.tommyettinger.gdcrux.PointI2;
import ghostlab.maze.Grid;
import ghostlab.problem.Query;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** gand's searches, with their graphs built beforehand. Each gives the moves in a query's path. */
final class GandPeer {
    private GandPeer() {}

    private static PointI2[] points(Grid grid) {
        return IntStream.range(0, grid.size())
                .mapToObj(tile -> new PointI2(grid.x(tile), grid.y(tile)))
                .toArray(PointI2[]::new);
    }

    static ToIntFunction<Query> astar(Grid grid, PeerHeuristic estimate) {
        PointI2[] points = points(grid);
        Int2UndirectedGraph graph = new Int2UndirectedGraph();
        int[] open = IntStream.range(0, grid.size())
                .filter(tile -> grid.cell(tile).isOpen())
                .toArray();
        IntStream.of(open).forEach(tile -> graph.addVertex(points[tile]));
        for (int tile : open) {
            estimate.ways(grid, tile)
                    .filter(way -> grid.step(tile, way) > tile)
                    .forEach(way ->
                            graph.addEdge(points[tile], points[grid.step(tile, way)], PeerHeuristic.length(way)));
        }
        Heuristic<PointI2> heuristic = (from, to) -> estimate.over(from.x - to.x, from.y - to.y);
        return query -> graph.algorithms()
                        .findShortestPath(points[query.start()], points[query.goal()], heuristic)
                        .size()
                - 1;
    }

    /** The scan spreads from the goal, and stops as soon as it reaches the start. */
    static ToIntFunction<Query> bfs(Grid grid) {
        PointI2[] points = points(grid);
        char[][] map = new char[grid.width()][grid.height()];
        IntStream.range(0, grid.size())
                .forEach(tile ->
                        map[grid.x(tile)][grid.y(tile)] = grid.cell(tile).isOpen() ? '.' : '#');
        GradientGridI2 gradient = new GradientGridI2(map, GridMetric.MANHATTAN);
        return query -> {
            PointI2 start = points[query.start()];
            gradient.reset();
            gradient.setGoal(points[query.goal()]);
            gradient.scan(start, null);
            return (int) gradient.gradientMap[start.x][start.y];
        };
    }
}
