package ghostlab.lab.trees.model;

import ghostlab.adversarial.GameSearch;
import ghostlab.adversarial.LookAhead;
import ghostlab.adversarial.TreeTrace;
import ghostlab.adversarial.UnfoldedTree;
import ghostlab.kit.words.Words;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The positions that minimax and alpha-beta look at, depth by depth. Expectimax looks at as many as minimax.
 *
 * @param byLevel whether the depths are a written tree's levels, since its search cannot stop short of its leaves
 */
public record DepthStudy(String name, boolean byLevel, Map<GameSearch, List<Integer>> positions) {
    public static final List<GameSearch> METHODS = List.of(GameSearch.MINIMAX, GameSearch.ALPHA_BETA);

    /** A line ends before the first depth that takes more than this. */
    public static final int MOST_POSITIONS = 3_000_000;

    public static DepthStudy of(TreeResults results) {
        TreeScene scene = results.scene();
        Map<GameSearch, List<Integer>> positions = new EnumMap<>(GameSearch.class);
        METHODS.forEach(method -> positions.put(
                method, scene.board() == null ? byLevel(results.traceOf(method)) : byDepth(scene, method)));
        return new DepthStudy(scene.name(), scene.board() == null, positions);
    }

    private static List<Integer> byDepth(TreeScene scene, GameSearch method) {
        return IntStream.rangeClosed(1, TreeScene.DEEPEST_ON_A_MAZE)
                .mapToObj(depth -> new LookAhead<>(scene.game(), depth, scene.cutsOnEquality())
                        .runWithin(method, MOST_POSITIONS)
                        .map(LookAhead.Result::generated))
                .takeWhile(Optional::isPresent)
                .map(Optional::orElseThrow)
                .toList();
    }

    private static List<Integer> byLevel(TreeTrace trace) {
        UnfoldedTree tree = trace.tree();
        int[] counts =
                new int[IntStream.range(0, tree.size()).map(tree::ply).max().orElseThrow()];
        IntStream.range(1, tree.size())
                .filter(node -> trace.isEntered(node, trace.end()))
                .forEach(node -> counts[tree.ply(node) - 1]++);
        Arrays.parallelPrefix(counts, Integer::sum);
        return IntStream.of(counts).boxed().toList();
    }

    /** The two at the deepest depth that both reach. */
    public String reading() {
        List<Integer> minimax = of(GameSearch.MINIMAX);
        int depth = minimax.size();
        return depth == 0
                ? ""
                : Words.of(
                        byLevel ? "trees.chart.levels" : "trees.chart.rounds",
                        depth,
                        minimax.get(depth - 1),
                        of(GameSearch.ALPHA_BETA).get(depth - 1),
                        MOST_POSITIONS);
    }

    public List<Integer> of(GameSearch method) {
        return Objects.requireNonNull(positions.get(method));
    }
}
