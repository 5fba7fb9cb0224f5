package ghostlab.bench.peers;

import ghostlab.maze.Grid;
import ghostlab.problem.Query;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jgrapht.alg.shortestpath.AStarShortestPath;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleWeightedGraph;

/** JGraphT's A* on a graph of a grid's open tiles, built beforehand. Gives the moves in a query's path. */
final class JGraphTPeer {
    private JGraphTPeer() {}

    static ToIntFunction<Query> astar(Grid grid, PeerHeuristic estimate) {
        SimpleWeightedGraph<Integer, DefaultWeightedEdge> graph = new SimpleWeightedGraph<>(DefaultWeightedEdge.class);
        int[] open = IntStream.range(0, grid.size())
                .filter(tile -> grid.cell(tile).isOpen())
                .toArray();
        IntStream.of(open).forEach(graph::addVertex);
        for (int tile : open) {
            estimate.ways(grid, tile)
                    .filter(way -> grid.step(tile, way) > tile)
                    .forEach(way ->
                            graph.setEdgeWeight(graph.addEdge(tile, grid.step(tile, way)), PeerHeuristic.length(way)));
        }
        return query -> new AStarShortestPath<>(
                        graph, (from, to) -> estimate.over(grid.x(from) - grid.x(to), grid.y(from) - grid.y(to)))
                .getPath(query.start(), query.goal())
                .getLength();
    }
}
