package ghostlab.graph;

import ghostlab.files.Names;
import ghostlab.maze.Grid;
import ghostlab.problem.Convention;
import ghostlab.problem.Corridors;
import ghostlab.problem.GridSearch;
import ghostlab.problem.Query;
import ghostlab.search.Algorithm;
import ghostlab.search.Cost;
import ghostlab.search.Heuristic;
import ghostlab.search.Move;
import ghostlab.search.loop.Searcher;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** A maze as a graph: its start and goal, and the junctions and dead ends that can be reached, are the vertices, and its corridors the edges. */
public final class MazeGraph {
    private static final int SPACING = 40;

    private MazeGraph() {}

    /** Each vertex lies where its tile does, and its h is the maze's usual one. */
    public static GraphQuery of(String name, Query query) {
        Grid grid = query.grid();
        Corridors corridors = new Corridors(grid, query.moves(), Convention.GHOSTLAB);
        IntPredicate isEnd = tile -> tile == query.start() || tile == query.goal();
        long[] costs = GridSearch.trueCosts(query.between(query.start(), query.start()), new Searcher());
        int[] tiles = IntStream.range(0, grid.size())
                .filter(tile -> isEnd.test(tile) || (costs[tile] >= 0 && corridors.isJunction(tile)))
                .toArray();
        Graph.requireSize(tiles.length, 0);
        // A corridor costs what is entered, so with mud its two directions differ.
        boolean directed = grid.hasMud();
        List<Edge> edges = new ArrayList<>();
        for (int from = 0; from < tiles.length; from++) {
            for (Move first : corridors.stepsFrom(tiles[from])) {
                Move whole = corridors.follow(tiles[from], first, isEnd, tile -> {});
                int to = Arrays.binarySearch(tiles, whole.from(tiles[from]));
                if (to >= 0 && (directed ? to != from : to > from)) {
                    edges.add(new Edge(from, to, rounded(whole.cost(), RoundingMode.UP)));
                }
            }
        }
        Heuristic h = GridSearch.of(query, Algorithm.ASTAR).heuristic();
        Iterator<String> letters = IntStream.iterate(0, number -> number + 1)
                .mapToObj(Names::letters)
                .filter(each -> !each.matches("[SG]"))
                .iterator();
        List<Vertex> vertices = IntStream.of(tiles)
                .mapToObj(tile -> new Vertex(
                        tile == query.start() ? "S" : tile == query.goal() ? "G" : letters.next(),
                        rounded(h.from(tile), RoundingMode.DOWN),
                        grid.x(tile) * SPACING,
                        grid.y(tile) * SPACING))
                .toList();
        int start = Arrays.binarySearch(tiles, query.start());
        int goal = Arrays.binarySearch(tiles, query.goal());
        return new GraphQuery(name, "", new Graph(vertices, edges, directed, true), start, List.of(goal));
    }

    /** To what a file can hold. With costs rounded up and estimates down, h stays consistent. */
    private static long rounded(long cost, RoundingMode mode) {
        return Cost.of(BigDecimal.valueOf(cost).divide(BigDecimal.valueOf(Cost.STEP), Cost.DECIMALS, mode));
    }
}
