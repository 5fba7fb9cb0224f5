package ghostlab.homework.grading;

import ghostlab.files.ProgramFile;
import ghostlab.kit.words.ProgramWords;
import ghostlab.kit.words.Words;
import ghostlab.lab.paths.model.PathScene;
import ghostlab.marking.MarkedOrder;
import ghostlab.marking.Order;
import ghostlab.maze.io.MazeReader;
import ghostlab.problem.ConfiguredSearch;
import ghostlab.problem.Moves;
import ghostlab.problem.SearchOptions;
import ghostlab.program.ProgramFailure;
import ghostlab.program.ProgramRun;
import ghostlab.search.Algorithm;
import ghostlab.search.Cost;
import ghostlab.search.loop.Searcher;
import ghostlab.search.trace.Outcome;
import ghostlab.search.trace.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A search earns half of each problem for its path, and half for its order of expansions. */
final class SearchScale implements Scale {
    private final Rubric rubric;
    private final List<Long> cheapest;
    private final List<Integer> fewestMoves;

    /** The usual algorithms differ on these. On the teacher's they may not, as BFS and Dijkstra's do not with no costs. */
    private final List<PathScene> tieBreakers;

    /** Whether the algorithm finds a cheapest path on each problem, which a graph's own h can prevent. */
    private final List<Boolean> isOptimal = new ArrayList<>();

    SearchScale(Rubric rubric) {
        this.rubric = rubric;
        cheapest = rubric.problems().stream().map(Rubric::cheapest).toList();
        fewestMoves = rubric.problems().stream()
                .map(problem -> problem.options().get(0).algorithm() == Algorithm.BFS
                        ? Rubric.solved(problem, Algorithm.BFS).steps()
                        : Integer.MAX_VALUE)
                .toList();
        for (PathScene problem : rubric.problems()) {
            ConfiguredSearch asked = problem.search(0);
            isOptimal.add(asked.strategy().isOptimalFor(asked.problem())
                    && new Searcher().run(asked).cost() == cheapest.get(isOptimal.size()));
        }
        tieBreakers = Stream.of("greedy-trap", "mud")
                .filter(name -> rubric.holdsToAlgorithm())
                .map(name -> PathScene.of(MazeReader.bundled(name), Moves.FOUR)
                        .withOptions(rubric.problems().get(0).options()))
                .toList();
    }

    private boolean isConfirmedOn(PathScene problem, ProgramFile program) {
        try {
            return !ProgramWords.isFaulty(rubric.run(program, problem));
        } catch (ProgramFailure failure) {
            return false;
        }
    }

    private static boolean follows(Order order, PathScene problem) {
        return MarkedOrder.best(order, problem.formsToMark()).passes();
    }

    @Override
    public Grade grade(ProgramFile program) {
        List<String> reasons = new ArrayList<>();
        List<String> doubts = new ArrayList<>();
        long expanded = 0;
        double earned = 0;
        for (int at = 0; at < cheapest.size(); at++) {
            PathScene problem = rubric.problems().get(at);
            ProgramRun run = rubric.run(program, problem);
            expanded += run.trace().outcome().expanded();
            earned += share(run, at, reason -> reasons.add(rubric.about(problem, reason)));
            doubtAbout(run, at).ifPresent(key -> doubts.add(Words.of(key)));
        }
        Grade grade = Grade.of(earned / cheapest.size() * rubric.shareWithin(expanded, reasons), reasons, expanded);
        for (PathScene problem : doubts.isEmpty() && earned == cheapest.size() ? tieBreakers : List.<PathScene>of()) {
            if (!isConfirmedOn(problem, program)) {
                doubts.add(Words.of("grade.fails-elsewhere", problem.name()));
            }
        }
        return doubts.isEmpty() ? grade : grade.doubted(doubts.get(0));
    }

    private double share(ProgramRun run, int at, Consumer<String> reasons) {
        Outcome outcome = run.trace().outcome();
        if (!outcome.found() && cheapest.get(at) >= 0) {
            reasons.accept(Words.of("program.misses-path", Cost.format(cheapest.get(at))));
            return 0;
        }
        if (!outcome.found() && outcome.expanded() == 0) {
            reasons.accept(Words.of("grade.no-search"));
            return 0;
        }
        boolean follows = !rubric.holdsToAlgorithm() || !ProgramWords.isFaulty(run);
        if (!follows) {
            reasons.accept(ProgramWords.verdict(run));
        }
        boolean costsTooMuch = rubric.holdsToAlgorithm() && isOptimal.get(at) && costsMore(run, at);
        if (costsTooMuch || (!rubric.holdsToAlgorithm() && costsMore(run, at))) {
            reasons.accept(Words.of("grade.dearer", Cost.format(outcome.cost()), Cost.format(cheapest.get(at))));
        }
        boolean isTooLong = outcome.steps() > fewestMoves.get(at);
        if (isTooLong) {
            reasons.accept(Words.of("grade.longer", outcome.steps(), fewestMoves.get(at)));
        }
        return (follows ? 0.5 : 0) + (costsTooMuch || isTooLong ? 0 : 0.5);
    }

    private boolean costsMore(ProgramRun run, int at) {
        return run.trace().outcome().cost() - cheapest.get(at)
                > run.trace().problem().rounding();
    }

    private Optional<String> doubtAbout(ProgramRun run, int at) {
        Trace trace = run.trace();
        Set<Integer> expanded = IntStream.of(trace.order()).boxed().collect(Collectors.toSet());
        if (run.hasBorrowed()) {
            return Optional.of("grade.borrowed.search");
        }
        if (IntStream.of(trace.path())
                .limit(Math.max(0, trace.path().length - 1))
                .anyMatch(state -> !expanded.contains(state))) {
            return Optional.of("grade.unseen");
        }
        if (!rubric.holdsToAlgorithm()) {
            return Optional.of("grade.which-algorithm").filter(key -> costsMore(run, at));
        }
        PathScene problem = rubric.problems().get(at);
        MarkedOrder marked = Objects.requireNonNull(run.marked());
        if (marked.passes()) {
            return Optional.empty();
        }
        if (follows(Order.ofFirstVisits(trace), problem)) {
            return Optional.of("grade.repeats");
        }
        if (marked.marker().isOver()) {
            return Optional.of("grade.goes-on");
        }
        boolean isUninformed = Algorithm.BASIC.stream()
                .filter(other -> !other.usesH)
                .anyMatch(other -> follows(Order.of(trace), problem.withOptions(List.of(SearchOptions.of(other)))));
        return Optional.of("grade.own-h")
                .filter(key -> problem.options().get(0).algorithm().usesH && !run.hasAskedForH() && !isUninformed);
    }
}
