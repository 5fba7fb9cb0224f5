package ghostlab.kit.words;

import ghostlab.problem.ConfiguredSearch;
import ghostlab.problem.GridSearch;
import ghostlab.problem.JumpPoints;
import ghostlab.search.BothWays;
import ghostlab.search.Cost;
import ghostlab.search.Heuristic;
import ghostlab.search.Move;
import ghostlab.search.Problem;
import ghostlab.search.trace.Meeting;
import ghostlab.search.trace.Node;
import ghostlab.search.trace.Outcome;
import ghostlab.search.trace.SearchStep;
import ghostlab.search.trace.Trace;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The sentences of the methods that go beyond A*, where they differ from its own. */
final class MethodWords {
    private static final int MOST_NAMED = 4;

    private MethodWords() {}

    /** A step's sentence, given the one that any search would have. */
    static String sentence(SearchStep step, Supplier<String> usual) {
        boolean pushed = step.stage() == SearchStep.Stage.PUSHED_NEIGHBOURS;
        return switch (step.trace().strategy().algorithm()) {
            case JUMP_POINT -> (pushed ? scans(step) + " " : "") + usual.get();
            case JUNCTIONS -> (pushed ? Words.of("step.corridors") + " " : "") + usual.get();
            case BIDIRECTIONAL -> bothWays(step, usual);
            case FLOW_FIELD -> field(step, usual);
            case IDA_STAR -> bounded(step, usual);
            default -> usual.get();
        };
    }

    private static String scans(SearchStep step) {
        Trace trace = step.trace();
        GridSearch search = GridSearch.of(trace);
        Node node = Objects.requireNonNull(step.current());
        List<JumpPoints.Scan> scans = JumpPoints.scansOf(trace, node);
        String scanned = Words.of(
                "step.scanned", scans.stream().mapToInt(JumpPoints.Scan::length).sum(), scans.size());
        if (((JumpPoints) trace.problem()).prunesNothing(node.state())) {
            return Words.of(search.query().moves().isFaulty() ? "step.faulty-moves" : "step.uneven") + " " + scanned;
        }
        return scanned
                + scans.stream()
                        .filter(scan -> scan.forced() != 0)
                        .findFirst()
                        .map(scan -> " " + Words.of("step.forced", search.placeName(scan.end())))
                        .orElse("");
    }

    private static String bothWays(SearchStep step, Supplier<String> usual) {
        Trace trace = step.trace();
        Problem problem = trace.problem();
        Supplier<String> start = () -> ConfiguredSearch.of(trace).placeName(problem.start());
        return switch (step.stage()) {
            case STARTED -> Words.of(problem.noun(), "step.started.bidirectional", start.get(), problem.goalName());
            case TOOK_NODE -> took(step);
            case PUSHED_NEIGHBOURS -> usual.get() + " " + stoppingRule(step);
            case FOUND_GOAL -> stoppingRule(step) + " " + found(trace);
            case RAN_OUT -> Words.of("step.side-ran-out", trace.outcome().expanded());
            case GAVE_UP -> usual.get();
        };
    }

    private static String took(SearchStep step) {
        Node node = Objects.requireNonNull(step.current());
        return Words.of("step.took-lowest", step.trace().name(node), Cost.format(node.g()));
    }

    static String found(Trace trace) {
        Outcome outcome = trace.outcome();
        return Words.of("step.path", outcome.steps(), Cost.format(outcome.cost()), outcome.expanded());
    }

    private static String stoppingRule(SearchStep step) {
        BothWays problem = (BothWays) step.trace().problem();
        Meeting best = step.meeting().orElse(null);
        if (best == null) {
            return Words.of("step.not-met");
        }
        int tile = step.trace().node(best.forward()).state();
        String met = Words.of("step.met", ConfiguredSearch.of(step.trace()).placeName(tile), Cost.format(best.cost()));
        Optional<Node> forward = step.firstOpen(state -> !problem.isBackward(state));
        Optional<Node> backward = step.firstOpen(problem::isBackward);
        if (forward.isEmpty() || backward.isEmpty()) {
            return met + " " + Words.of("step.side-empty");
        }
        long ahead = forward.get().g();
        long behind = backward.get().g();
        String key = ahead + behind < best.cost() ? "step.may-not-stop" : "step.may-stop";
        return met + " " + Words.of(key, Cost.format(ahead), Cost.format(behind), Cost.format(ahead + behind));
    }

    private static String field(SearchStep step, Supplier<String> usual) {
        Trace trace = step.trace();
        Outcome outcome = trace.outcome();
        return switch (step.stage()) {
            case STARTED -> Words.of("step.started.flow-field", trace.name(trace.node(0)));
            case TOOK_NODE -> took(step);
            case PUSHED_NEIGHBOURS -> usual.get() + (step.justPushed().isEmpty() ? "" : " " + Words.of("step.arrows"));
            case FOUND_GOAL ->
                Words.of("step.field-done", outcome.expanded(), outcome.steps(), Cost.format(outcome.cost()));
            case RAN_OUT -> Words.of("step.field-misses", outcome.expanded());
            case GAVE_UP -> usual.get();
        };
    }

    private static String bounded(SearchStep step, Supplier<String> usual) {
        Trace trace = step.trace();
        if (step.stage() == SearchStep.Stage.STARTED) {
            return usual.get() + " "
                    + Words.of("step.first-bound", Cost.format(trace.round(0).limit()));
        }
        if (step.stage() != SearchStep.Stage.PUSHED_NEIGHBOURS) {
            return usual.get();
        }
        Node node = Objects.requireNonNull(step.current());
        long bound = trace.round(step.previous().round()).limit();
        int[] path = trace.pathTo(node.id());
        Heuristic h = trace.ran().heuristic();
        ToLongFunction<Move> f = move -> node.g() + move.cost() + h.from(move.from(node.state()));
        List<String> cut = Stream.of(trace.problem().moves(node.state()))
                .filter(move -> f.applyAsLong(move) > bound
                        && IntStream.of(path).noneMatch(state -> state == move.from(node.state())))
                .limit(MOST_NAMED)
                .map(move -> Words.of(
                        "pushed.new",
                        trace.problem().name(move.from(node.state())),
                        Words.of("value.single", "f", Cost.format(f.applyAsLong(move)))))
                .toList();
        String cuts = cut.isEmpty() ? "" : Words.of("step.cut", Cost.format(bound), Words.list(cut));
        String nextBound = Cost.format(trace.round(step.round()).limit());
        return (step.beginsRound() ? cuts + " " + Words.of("step.next-bound", nextBound) : usual.get() + " " + cuts)
                .strip();
    }
}
