package ghostlab.kit.words;

import ghostlab.files.Names;
import ghostlab.search.Algorithm;
import ghostlab.search.GoalTest;
import ghostlab.search.Problem;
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
        START(0),
        LOOP(0),
        TAKE(1),
        SKIP(1),
        GOAL(1),
        CLOSE(1),
        EACH(1),
        PUSH(2),
        MEET(2),
        EARLY_GOAL(2),
        FAIL(0);

        final int indent;

        Line(int indent) {
            this.indent = indent;
        }
    }

    public static PseudoCode of(SearchStep step) {
        Strategy strategy = step.trace().strategy();
        boolean early = strategy.goalTest() == GoalTest.EARLY;
        List<Line> lines = Stream.of(Line.values())
                .filter(line -> line != Line.SKIP || strategy.repeats().supersedes())
                .filter(line ->
                        line != Line.GOAL || (!early && strategy.algorithm().testsForGoal()))
                .filter(line -> line != Line.EARLY_GOAL || early)
                .filter(line -> line != Line.MEET || strategy.algorithm() == Algorithm.BIDIRECTIONAL)
                .toList();
        return new PseudoCode(
                lines.stream()
                        .map(line -> text(line, strategy, step.trace().problem().noun()))
                        .toList(),
                running(step, early).stream()
                        .filter(lines::contains)
                        .map(lines::indexOf)
                        .collect(Collectors.toUnmodifiableSet()));
    }

    /** A method has words of its own for the lines in which it differs. */
    private static String text(Line line, Strategy strategy, Problem.Noun noun) {
        Algorithm algorithm = strategy.algorithm();
        String own = "code." + Names.of(line) + "." + Names.of(algorithm);
        String usual = switch (line) {
            case CLOSE -> strategy.repeats().keepsClosedSet() ? "code.close" : "code.forget";
            case EACH -> algorithm.usesG ? "code.each-with-g" : "code.each";
            case PUSH -> "code.push." + Names.of(strategy.repeats());
            default -> "code." + Names.of(line);
        };
        return "  ".repeat(line.indent) + Words.of(noun, Words.has(own) ? own : usual, algorithm.frontier);
    }

    private static Set<Line> running(SearchStep step, boolean early) {
        Algorithm algorithm = step.trace().strategy().algorithm();
        Line restart = algorithm == Algorithm.NEAREST_FIRST && !early ? Line.GOAL : Line.FAIL;
        return switch (step.stage()) {
            case STARTED -> Set.of(Line.START);
            case TOOK_NODE -> Set.of(Line.TAKE, Line.CLOSE);
            case PUSHED_NEIGHBOURS -> step.beginsRound() ? Set.of(restart) : Set.of(Line.EACH, Line.PUSH, Line.MEET);
            case FOUND_GOAL -> Set.of(!algorithm.testsForGoal() ? Line.FAIL : early ? Line.EARLY_GOAL : Line.GOAL);
            case RAN_OUT -> Set.of(Line.FAIL);
            case GAVE_UP -> Set.of(Line.LOOP);
        };
    }
}
