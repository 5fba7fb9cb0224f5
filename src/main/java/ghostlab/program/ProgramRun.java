package ghostlab.program;

import ghostlab.files.ProgramFile;
import ghostlab.marking.MarkedOrder;
import ghostlab.marking.Order;
import ghostlab.problem.ConfiguredSearch;
import ghostlab.problem.Convention;
import ghostlab.problem.Instance;
import ghostlab.problem.SearchOptions;
import ghostlab.search.Algorithm;
import ghostlab.search.GoalTest;
import ghostlab.search.Heuristic;
import ghostlab.search.LimitReached;
import ghostlab.search.Move;
import ghostlab.search.Problem;
import ghostlab.search.Repeats;
import ghostlab.search.Search;
import ghostlab.search.Strategy;
import ghostlab.search.loop.ForeignTrace;
import ghostlab.search.loop.Searcher;
import ghostlab.search.marking.Ruling;
import ghostlab.search.marking.TraceMarker;
import ghostlab.search.trace.Trace;
import ghostlab.tour.TourSearch;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A search in which a student's program took part.
 *
 * @param report for a heuristic, its check
 * @param marked for a search, how it follows the algorithm that it claims to be
 * @param hasBorrowed whether it asked GhostLab for what it was meant to work out
 * @param hasAskedForH whether it used our heuristic
 */
public record ProgramRun(
        Trace trace,
        @Nullable HeuristicReport report,
        @Nullable MarkedOrder marked,
        boolean hasBorrowed,
        boolean hasAskedForH) {
    private static final int SECONDS_FOR_A_SEARCH = 10;
    private static final int MOST_EXPANSIONS = 200_000;

    /** Our search with the student's part in it. Views are shown {@code shownAs}. */
    private record Authored(
            Search shownAs, Problem problem, Heuristic heuristic, Strategy strategy, String author, boolean isForeign)
            implements Search {}

    /** Runs the program that some options name. It may take seconds, and throws {@link ProgramFailure} if it goes wrong. */
    public static ProgramRun of(
            Instance instance, SearchOptions options, Convention convention, int maxNodes, Consumer<String> console) {
        ProgramFile program = Objects.requireNonNull(options.program());
        ConfiguredSearch search = instance.search(options, convention);
        if (program.kind() != ProgramFile.Kind.HEURISTIC) {
            return ofSearch(program, options, search, console);
        }
        ConfiguredSearch usual = instance.search(options.with((ProgramFile) null), convention);
        return withHeuristic(program, search, usual, maxNodes, console);
    }

    private static ProgramRun withHeuristic(
            ProgramFile program,
            ConfiguredSearch search,
            ConfiguredSearch usual,
            int maxNodes,
            Consumer<String> console) {
        Heuristic ours = search instanceof TourSearch tour ? tour.heuristic(usual.estimate()) : usual.heuristic();
        try (PosedProblem posed = new PosedProblem(program, search, ours, console)) {
            ProgramHeuristic heuristic = new ProgramHeuristic(posed);
            // With one goal the check comes first, since asking for many states at once is far quicker.
            HeuristicReport report =
                    search instanceof TourSearch ? null : HeuristicReport.of(posed.problem, heuristic, new int[0]);
            Search authored =
                    new Authored(search, search.problem(), heuristic, search.strategy(), program.name(), false);
            Trace trace = new Searcher().trace(authored, Math.min(maxNodes, search.nodeCap()));
            report = report != null ? report : HeuristicReport.of(posed.problem, heuristic, trace.path());
            heuristic.letGo();
            return new ProgramRun(trace, report, null, posed.hasBorrowed(), posed.hasAskedForH());
        } catch (LimitReached tooMany) {
            throw ProgramFailure.doubtful(program, "this tour has too many states to check it on");
        }
    }

    private static ProgramRun ofSearch(
            ProgramFile program, SearchOptions options, ConfiguredSearch search, Consumer<String> console) {
        TraceMarker.requireMarkable(search);
        ConfiguredSearch informed = search.instance().search(options.with(Algorithm.ASTAR), search.convention());
        ConfiguredSearch claimed = informed.with(search.strategy());
        // A tour numbers its states as it goes, so the heuristic must be that of the very problem in use.
        ConfiguredSearch shown = search.strategy().algorithm().usesH ? search : claimed;
        List<Integer> order = new ArrayList<>();
        AtomicInteger calls = new AtomicInteger();
        try (PosedProblem posed = new PosedProblem(program, shown, shown.heuristic(), console)) {
            int[] path = posed.pathIn(posed.ask(List.of("search"), SECONDS_FOR_A_SEARCH, state -> {
                if (calls.incrementAndGet() > MOST_EXPANSIONS) {
                    throw posed.failure(
                            "it has asked for successors 200,000 times, and was stopped. Does it remember where it has been?");
                }
                // Asking twice in a row, as to print the successors first, is one expansion.
                if (order.isEmpty() || order.get(order.size() - 1) != state) {
                    order.add(state);
                }
                return posed.problem.moves(state);
            }));
            long cost = costOf(path, posed);
            Function<List<Integer>, ProgramRun> run = expansions -> {
                Strategy usual = search.strategy();
                boolean repeats = Set.copyOf(expansions).size() < expansions.size();
                Strategy strategy = usual.with(GoalTest.LATE, repeats ? Repeats.NEVER_REMEMBERED : usual.repeats());
                Search authored = new Authored(shown, posed.problem, shown.heuristic(), strategy, program.name(), true);
                Trace trace = ForeignTrace.of(authored, expansions, path, cost);
                List<ConfiguredSearch> forms = options.forms(search.instance(), search.convention());
                MarkedOrder marked = MarkedOrder.best(Order.of(trace), forms);
                return new ProgramRun(trace, null, marked, posed.hasBorrowed(), posed.hasAskedForH());
            };
            ProgramRun whole = run.apply(order);
            int end = endOfSearch(order, path, Objects.requireNonNull(whole.marked()));
            return end == order.size() ? whole : run.apply(order.subList(0, end));
        } catch (LimitReached tooMany) {
            throw new ProgramFailure(program, "it has met more states than there is room for, and was stopped");
        }
    }

    /** The calls that were expansions. Last ones that only go over the path again, as to total its cost, are not. */
    private static int endOfSearch(List<Integer> order, int[] path, MarkedOrder marked) {
        Ruling fault = marked.fault();
        if (fault == null || path.length == 0) {
            return order.size();
        }
        Set<Integer> onPath = IntStream.of(path).boxed().collect(Collectors.toSet());
        Set<Integer> seen = new HashSet<>(Set.of(path[path.length - 1]));
        int end = 0;
        for (int at = 0; at < order.size(); at++) {
            boolean isNew = seen.add(order.get(at));
            end = isNew || !onPath.contains(order.get(at)) ? at + 1 : end;
        }
        // A search that reopens nodes may rightly end by expanding some of its path again.
        return Math.min(order.size(), Math.max(end, fault.step() - 1));
    }

    /** Refuses a path that is not one. With no states, the cost is -1. */
    private static long costOf(int[] path, PosedProblem posed) {
        Problem problem = posed.problem;
        if (path.length == 0) {
            return -1;
        }
        if (path[0] != problem.start() || !problem.isGoal(path[path.length - 1])) {
            throw posed.failure(
                    "its path runs from " + problem.name(path[0]) + " to " + problem.name(path[path.length - 1])
                            + ", and should run from the start to a goal, with both in it");
        }
        return IntStream.range(1, path.length)
                .mapToLong(at -> Stream.of(problem.moves(path[at - 1]))
                        .filter(move -> move.from(path[at - 1]) == path[at])
                        .mapToLong(Move::cost)
                        .min()
                        .orElseThrow(() -> posed.failure("its path goes from " + problem.name(path[at - 1]) + " to "
                                + problem.name(path[at]) + ", which is not a move")))
                .sum();
    }
}
