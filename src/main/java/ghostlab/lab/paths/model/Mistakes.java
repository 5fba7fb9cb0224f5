package ghostlab.lab.paths.model;

import ghostlab.kit.words.Words;
import ghostlab.marking.MarkedOrder;
import ghostlab.marking.Order;
import ghostlab.maze.Tile;
import ghostlab.problem.ConfiguredSearch;
import ghostlab.problem.Convention;
import ghostlab.problem.Query;
import ghostlab.problem.SearchOptions;
import ghostlab.search.Algorithm;
import ghostlab.search.GoalTest;
import ghostlab.search.marking.Ruling;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Names the well-known mistake behind a wrong order, by finding what it would have been right for. */
final class Mistakes {
    private Mistakes() {}

    /** A sentence, or nothing if no mistake that we know fits. */
    static String of(Order order, List<ConfiguredSearch> forms, Ruling fault) {
        return coordinates(order, forms)
                .or(() -> goalTest(order, forms))
                .or(() -> otherAlgorithm(order, forms.get(0)))
                .orElse(fault.kind() == Ruling.Kind.ALREADY_CLOSED ? Words.of("mistake.no-closed-set") : "");
    }

    static Optional<String> coordinates(Order order, List<ConfiguredSearch> forms) {
        Convention asked = forms.get(0).convention();
        Query query = forms.get(0).onMaze();
        if (query == null) {
            return Optional.empty();
        }
        Predicate<UnaryOperator<Tile>> passes = toOurs ->
                MarkedOrder.best(order.on(query.grid(), toOurs), forms).passes();
        return Stream.of(Convention.values())
                .filter(course -> passes.test(tile -> course.translate(query.grid(), tile)))
                .findFirst()
                .map(course -> Words.about("mistake.coordinates", course))
                .or(() -> Optional.of(Words.of("mistake.swapped"))
                        .filter(swapped ->
                                passes.test(tile -> asked.translate(query.grid(), new Tile(tile.y(), tile.x())))));
    }

    private static Optional<String> goalTest(Order order, List<ConfiguredSearch> forms) {
        return Stream.of(GoalTest.values())
                .filter(test -> forms.stream().noneMatch(form -> form.strategy().goalTest() == test))
                .filter(test -> passes(
                        order,
                        forms.stream()
                                .map(form -> form.with(form.strategy()
                                        .with(test, form.strategy().repeats())))))
                .findFirst()
                .map(test -> Words.about(
                        forms.get(0).problem().noun(),
                        forms.get(0).strategy().algorithm().usesG ? "mistake.dearer" : "mistake.goal-test",
                        test));
    }

    private static Optional<String> otherAlgorithm(Order order, ConfiguredSearch asked) {
        Algorithm algorithm = asked.strategy().algorithm();
        Map<Algorithm, String> likely = new LinkedHashMap<>();
        switch (algorithm) {
            case ASTAR, WEIGHTED_ASTAR -> {
                likely.put(Algorithm.GREEDY, "mistake.no-g");
                likely.put(Algorithm.DIJKSTRA, "mistake.no-h");
            }
            case DIJKSTRA -> likely.put(Algorithm.BFS, "mistake.no-costs");
            case GREEDY -> likely.put(Algorithm.ASTAR, "mistake.with-g");
            case BFS -> likely.put(Algorithm.DFS, "mistake.stack");
            default -> likely.put(Algorithm.BFS, "mistake.queue");
        }
        Function<Algorithm, List<ConfiguredSearch>> formsOf =
                other -> SearchOptions.of(other).with(asked.estimate()).forms(asked.instance(), asked.convention());
        return likely.entrySet().stream()
                .filter(other -> passes(order, formsOf.apply(other.getKey()).stream()))
                .findFirst()
                .map(other -> Words.of(asked.problem().noun(), other.getValue()));
    }

    private static boolean passes(Order order, Stream<ConfiguredSearch> forms) {
        return MarkedOrder.best(order, forms.toList()).passes();
    }
}
