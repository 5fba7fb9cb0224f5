package ghostlab.problem;

import ghostlab.files.BadInputException;
import ghostlab.files.Names;
import ghostlab.files.ProgramFile;
import ghostlab.search.Algorithm;
import ghostlab.search.GoalTest;
import ghostlab.search.Repeats;
import ghostlab.search.Strategy;
import ghostlab.search.Ties;
import ghostlab.search.Variant;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What someone asked for. A setting left null takes the default for whichever query it meets, and one that the
 * algorithm has no use for is ignored.
 *
 * @param weight in hundredths
 * @param program a student's heuristic, or their search, which then claims to be the algorithm
 */
public record SearchOptions(
        Algorithm algorithm,
        @Nullable HeuristicKind heuristic,
        @Nullable Ties ties,
        int weight,
        Variant variant,
        @Nullable GoalTest goalTest,
        @Nullable Boolean reopen,
        @Nullable ProgramFile program) {
    public static final int DEFAULT_WEIGHT = 200;
    public static final int MAX_WEIGHT = 10_000;

    public SearchOptions(
            Algorithm algorithm, @Nullable HeuristicKind heuristic, @Nullable Ties ties, int weight, Variant variant) {
        this(algorithm, heuristic, ties, weight, variant, null, null, null);
    }

    /** With null, our own code again. */
    public SearchOptions with(@Nullable ProgramFile own) {
        return new SearchOptions(algorithm, heuristic, ties, weight, variant, goalTest, reopen, own);
    }

    /** Whether a student's program takes part. A heuristic does not, for an algorithm that has no use for one. */
    public boolean runs(ProgramFile.Kind kind) {
        return program != null && program.kind() == kind && (kind == ProgramFile.Kind.SEARCH || algorithm.usesH);
    }

    public boolean runsProgram() {
        return runs(ProgramFile.Kind.SEARCH) || runs(ProgramFile.Kind.HEURISTIC);
    }

    public static SearchOptions of(Algorithm algorithm) {
        return new SearchOptions(algorithm, null, null, DEFAULT_WEIGHT, Variant.STANDARD);
    }

    /** Reads a weight such as 1.5. */
    public static int parseWeight(String text) {
        if (text.strip().matches("\\d{1,3}([.,]\\d{1,2})?")) {
            int weight = new BigDecimal(text.strip().replace(',', '.'))
                    .movePointRight(2)
                    .intValueExact();
            if (weight <= MAX_WEIGHT) {
                return weight;
            }
        }
        throw new BadInputException(Names.quote(text) + " is not a weight from 0 to 100 with at most two decimals");
    }

    public SearchOptions with(Algorithm other) {
        return new SearchOptions(other, heuristic, ties, weight, variant, goalTest, reopen, program);
    }

    public SearchOptions with(HeuristicKind other) {
        return new SearchOptions(algorithm, other, ties, weight, variant, goalTest, reopen, program);
    }

    public SearchOptions with(Ties other) {
        return new SearchOptions(algorithm, heuristic, other, weight, variant, goalTest, reopen, program);
    }

    public SearchOptions withWeight(int other) {
        return new SearchOptions(algorithm, heuristic, ties, other, variant, goalTest, reopen, program);
    }

    public SearchOptions with(Variant other) {
        return new SearchOptions(algorithm, heuristic, ties, weight, other, goalTest, reopen, program);
    }

    public SearchOptions with(GoalTest other) {
        return new SearchOptions(algorithm, heuristic, ties, weight, variant, other, reopen, program);
    }

    public SearchOptions withReopen(boolean other) {
        return new SearchOptions(algorithm, heuristic, ties, weight, variant, goalTest, other, program);
    }

    /** Without an algorithm or a heuristic that was chosen for another kind of problem. */
    public SearchOptions fittedTo(Instance instance) {
        if (!instance.algorithms().contains(algorithm)) {
            return of(Algorithm.ASTAR);
        }
        return heuristic == null || instance.heuristics().contains(heuristic)
                ? this
                : new SearchOptions(algorithm, null, ties, weight, variant, goalTest, reopen, program);
    }

    /** Refuses an algorithm or a heuristic that is for another kind of problem. */
    public SearchOptions requireFitFor(Instance instance) {
        requireAmong(algorithm, instance.algorithms());
        if (heuristic != null && algorithm.usesH) {
            requireAmong(heuristic, instance.heuristics());
        }
        return this;
    }

    private static <E extends Enum<E>> void requireAmong(E choice, List<E> fitting) {
        if (!fitting.contains(choice)) {
            throw new BadInputException(Names.of(choice) + " is for another kind of problem; here the choices are "
                    + fitting.stream().map(Names::of).collect(Collectors.joining(", ")));
        }
    }

    public GridSearch on(Query query, Convention convention) {
        return query.search(this, convention);
    }

    /** The heuristic that was asked for if it is one of these, and otherwise the usual one. */
    public HeuristicKind heuristicAmong(List<HeuristicKind> fitting, HeuristicKind usual) {
        return !algorithm.usesH
                ? HeuristicKind.ZERO
                : runs(ProgramFile.Kind.HEURISTIC)
                        ? HeuristicKind.PROGRAM
                        : heuristic != null && fitting.contains(heuristic) ? heuristic : usual;
    }

    public Strategy strategy(HeuristicKind estimate, Convention convention) {
        Ties usual = estimate == HeuristicKind.ZERO || convention != Convention.GHOSTLAB ? Ties.OLDEST : Ties.LOW_H;
        Variant fitting = variant.fits(algorithm) ? variant : Variant.STANDARD;
        Ties tieRule = ties != null ? ties : usual;
        int hWeight = algorithm == Algorithm.WEIGHTED_ASTAR ? weight : Strategy.PLAIN_WEIGHT;
        GoalTest test = goalTest != null && algorithm.testsForGoal() ? goalTest : GoalTest.LATE;
        Repeats repeats = repeats(fitting, estimate, convention);
        return new Strategy(algorithm, tieRule, hWeight, fitting, test, repeats, convention == Convention.CS50);
    }

    private Repeats repeats(Variant fitting, HeuristicKind estimate, Convention convention) {
        if (fitting == Variant.NO_CLOSED_SET) {
            return Repeats.NEVER_REMEMBERED;
        }
        if (algorithm == Algorithm.DFS && convention == Convention.CS50) {
            return Repeats.FIRST_WINS;
        }
        // Nothing says that given values are consistent, and only with reopening is an admissible h enough.
        boolean reopens = reopen != null
                ? reopen
                : (estimate == HeuristicKind.GIVEN || estimate == HeuristicKind.PROGRAM)
                        && convention == Convention.GHOSTLAB;
        return algorithm.canReopen() && reopens ? Repeats.REOPEN : algorithm.usualRepeats();
    }

    /** Every textbook form of the algorithm that these options leave open, the usual one first. */
    public List<ConfiguredSearch> forms(Instance instance, Convention convention) {
        ConfiguredSearch usual = instance.search(this, convention);
        Repeats rule = usual.strategy().repeats();
        // Where costs count, an early test can return a dearer path, so it is a mistake and not a form.
        List<GoalTest> tests = algorithm.usesG
                ? List.of(GoalTest.LATE)
                : goalTest != null ? List.of(goalTest) : List.of(GoalTest.values());
        Stream<Repeats> others = rule == Repeats.NEVER_REMEMBERED
                ? Stream.empty()
                : algorithm == Algorithm.DFS
                        ? Stream.of(Repeats.NEWEST_WINS, Repeats.FIRST_WINS)
                        : algorithm.canReopen() && reopen == null
                                ? Stream.of(Repeats.REOPEN, Repeats.CHEAPER_REPLACES)
                                : Stream.empty();
        List<Repeats> rules = Stream.concat(Stream.of(rule), others).distinct().toList();
        return tests.stream()
                .flatMap(test ->
                        rules.stream().map(each -> usual.with(usual.strategy().with(test, each))))
                .toList();
    }
}
