package ghostlab.homework;

import ghostlab.dice.Dice;
import ghostlab.files.BadInputException;
import ghostlab.graph.Edge;
import ghostlab.graph.Graph;
import ghostlab.graph.GraphQuery;
import ghostlab.graph.Vertex;
import ghostlab.lab.paths.model.PathScene;
import ghostlab.maze.Cell;
import ghostlab.maze.Grid;
import ghostlab.maze.Marks;
import ghostlab.maze.Maze;
import ghostlab.maze.Wrap;
import ghostlab.problem.Query;
import ghostlab.problem.SearchOptions;
import ghostlab.search.Algorithm;
import ghostlab.search.Cost;
import ghostlab.search.loop.Searcher;
import ghostlab.search.trace.Outcome;
import ghostlab.search.trace.Trace;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Draws problems until one is as hard as all the others: the same expansions, a path as long, and at least two wrong turnings. */
final class Problems {
    private static final int WIDTH = 9;
    private static final int HEIGHT = 7;
    private static final int MOST_DRAWS = 2_000_000;

    /** Ten nodes in five columns, and the edges that can join them without crossing. */
    private static final int[][] PLACES = {
        {0, 2}, {1, 0}, {1, 2}, {1, 4}, {2, 0}, {2, 2}, {2, 4}, {3, 1}, {3, 3}, {4, 2}
    };

    private static final int[][] JOINS = {
        {0, 1}, {0, 2}, {0, 3}, {1, 2}, {2, 3}, {1, 4}, {2, 4}, {2, 5}, {3, 5}, {3, 6}, {4, 5}, {5, 6}, {4, 7}, {5, 7},
        {5, 8}, {6, 8}, {7, 8}, {7, 9}, {8, 9}
    };

    private final Homework.Kind kind;
    private final SearchOptions options;
    private final Dice dice;
    private final Searcher searcher = new Searcher();
    private final Set<String> answers = new HashSet<>();

    Problems(Homework.Kind kind, SearchOptions options, long seed) {
        this.kind = kind;
        this.options = options;
        dice = Dice.stream(seed, 0);
    }

    /** No two have the same order of expansions, so a copied answer is wrong. */
    PathScene next(String name) {
        for (int draw = 0; draw < MOST_DRAWS; draw++) {
            PathScene scene = (kind == Homework.Kind.MAZE ? maze(name) : graph(name)).withOptions(List.of(options));
            Outcome outcome = searcher.run(scene.search(0));
            if (outcome.expanded() == expansions()
                    && outcome.steps() == moves()
                    && isFair(scene, searcher.trace(scene.search(0)))) {
                return scene;
            }
        }
        throw new BadInputException(
                "there are not enough different problems of this kind for so many students; split the class");
    }

    private int expansions() {
        return kind == Homework.Kind.MAZE
                ? 12
                : options.algorithm().usesH || options.algorithm() == Algorithm.DFS ? 7 : 9;
    }

    private int moves() {
        return kind == Homework.Kind.GRAPH
                ? 4
                : options.algorithm().usesH || options.algorithm() == Algorithm.DFS ? 7 : 4;
    }

    /** On a graph, the count must not hang on how ties are broken. */
    private boolean isFair(PathScene scene, Trace trace) {
        Set<Integer> path = IntStream.of(trace.path()).boxed().collect(Collectors.toSet());
        long departures = trace.finished().closed().stream()
                .filter(node -> !path.contains(node.state())
                        && path.contains(trace.node(node.parentId()).state()))
                .count();
        boolean steady = !options.algorithm().isBestFirst()
                || searcher.run(scene.instance().search(SearchOptions.of(options.algorithm()), scene.convention()))
                                .expanded()
                        == expansions();
        return departures >= 2
                && steady
                && answers.add(IntStream.of(trace.order())
                        .mapToObj(trace.problem()::name)
                        .collect(Collectors.joining()));
    }

    private PathScene maze(String name) {
        int[] ends = {inside(), inside()};
        boolean weighs = options.algorithm() == Algorithm.DIJKSTRA;
        Grid grid = new Grid(WIDTH, HEIGHT, Wrap.NONE, tile -> {
            boolean border =
                    tile % WIDTH == 0 || tile % WIDTH == WIDTH - 1 || tile < WIDTH || tile >= WIDTH * (HEIGHT - 1);
            if (tile == ends[0] || tile == ends[1]) {
                return Cell.FLOOR;
            }
            return border || dice.roll(10) < 3
                    ? Cell.WALL
                    : weighs && dice.roll(4) == 0 ? Cell.mud(2 + dice.roll(3)) : Cell.FLOOR;
        });
        return PathScene.of(
                new Maze(name, "", grid, Marks.NONE.withStarts(grid.tile(ends[0]), null, grid.tile(ends[1]))),
                new Query(grid, ends[0], ends[1]));
    }

    private int inside() {
        return (1 + dice.roll(HEIGHT - 2)) * WIDTH + 1 + dice.roll(WIDTH - 2);
    }

    /** h is the true cost in a copy whose edges are cheaper, so it is consistent. */
    private PathScene graph(String name) {
        List<String> letters = new ArrayList<>(List.of("A", "B", "C", "D", "E", "F", "H", "K"));
        List<Vertex> plain = IntStream.range(0, PLACES.length)
                .mapToObj(at -> new Vertex(
                        at == 0 ? "S" : at == PLACES.length - 1 ? "G" : letters.remove(dice.roll(letters.size())),
                        0,
                        150 * PLACES[at][0],
                        80 * PLACES[at][1]))
                .toList();
        List<Edge> edges = Stream.of(JOINS)
                .filter(join -> dice.roll(4) > 0)
                .map(join -> new Edge(join[0], join[1], (1 + dice.roll(9)) * Cost.STEP))
                .toList();
        List<Edge> cheaper = edges.stream()
                .map(edge ->
                        new Edge(edge.from(), edge.to(), (1 + dice.roll((int) (edge.cost() / Cost.STEP))) * Cost.STEP))
                .toList();
        GraphQuery relaxed =
                new GraphQuery(name, "", new Graph(plain, cheaper, false, false), 0, List.of(PLACES.length - 1));
        // Greedy search is seldom led astray by a consistent h, so it gets one that is only admissible.
        long[] h = LongStream.of(relaxed.trueCosts(searcher))
                .map(cost -> options.algorithm() == Algorithm.GREEDY && cost > 0
                        ? (1 + dice.roll((int) (cost / Cost.STEP))) * Cost.STEP
                        : cost)
                .toArray();
        boolean joined = LongStream.of(h).allMatch(cost -> cost >= 0);
        List<Vertex> vertices = IntStream.range(0, h.length)
                .mapToObj(at -> plain.get(at).withH(options.algorithm().usesH ? Math.max(0, h[at]) : 0))
                .toList();
        return PathScene.of(
                relaxed.with(new Graph(vertices, joined ? edges : List.of(), false, options.algorithm().usesH)));
    }
}
