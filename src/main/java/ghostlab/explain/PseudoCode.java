package ghostlab.explain;

import ghostlab.search.Algorithm;
import ghostlab.search.GoalTest;
import ghostlab.search.Problem;
import ghostlab.search.Repeats;
import ghostlab.search.Strategy;
import ghostlab.search.trace.SearchStep;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * {@link SearchLoop} in words, and which of its lines a step has just run. A line that a strategy can never reach, such as
 * skipping a superseded node in BFS, is left out.
 */
public record PseudoCode(List<String> lines, Set<Integer> running) {
    /** The most lines that there can be. */
    public static final int MAX_LINES = 9;

    private enum Line {
        START,
        LOOP,
        TAKE,
        SKIP,
        GOAL,
        CLOSE,
        EACH,
        PUSH,
        EARLY_GOAL,
        FAIL
    }

    public static PseudoCode of(SearchStep step) {
        Strategy strategy = step.trace().strategy();
        boolean early = strategy.goalTest() == GoalTest.EARLY;
        List<Line> lines = Stream.of(Line.values())
                .filter(line -> line != Line.SKIP || strategy.repeats().supersedes())
                .filter(line -> line != (early ? Line.GOAL : Line.EARLY_GOAL))
                .toList();
        return new PseudoCode(
                lines.stream()
                        .map(line -> text(line, strategy, step.trace().problem().noun()))
                        .toList(),
                running(step, early).stream().map(lines::indexOf).collect(Collectors.toUnmodifiableSet()));
    }

    private static String text(Line line, Strategy strategy, Problem.Noun noun) {
        Algorithm algorithm = strategy.algorithm();
        return switch (line) {
            case START -> Words.of("code.start", algorithm.frontier);
            case LOOP -> Words.of("code.loop");
            case TAKE -> "  " + Words.about(noun, "code.take", algorithm);
            case SKIP -> "  " + Words.of("code.skip");
            case GOAL ->
                "  " + Words.of(noun, algorithm == Algorithm.NEAREST_FIRST ? "code.nearest-goal" : "code.goal");
            case CLOSE ->
                "  " + Words.of(noun, strategy.repeats() == Repeats.NEVER_REMEMBERED ? "code.forget" : "code.close");
            case EACH -> "  " + Words.of(algorithm.usesG ? "code.each-with-g" : "code.each");
            case PUSH -> "    " + Words.about("code.push", strategy.repeats());
            case EARLY_GOAL -> "    " + Words.of("code.early-goal");
            case FAIL -> Words.of(algorithm == Algorithm.ITERATIVE_DEEPENING ? "code.deepen" : "code.fail");
        };
    }

    private static Set<Line> running(SearchStep step, boolean early) {
        Line restart = step.trace().strategy().algorithm() == Algorithm.NEAREST_FIRST && !early ? Line.GOAL : Line.FAIL;
        return switch (step.stage()) {
            case STARTED -> Set.of(Line.START);
            case TOOK_NODE -> Set.of(Line.TAKE, Line.CLOSE);
            case PUSHED_NEIGHBOURS -> step.beginsRound() ? Set.of(restart) : Set.of(Line.EACH, Line.PUSH);
            case FOUND_GOAL -> Set.of(early ? Line.EARLY_GOAL : Line.GOAL);
            case RAN_OUT -> Set.of(Line.FAIL);
            case GAVE_UP -> Set.of(Line.LOOP);
        };
    }
}
