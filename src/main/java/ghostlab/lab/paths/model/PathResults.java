package ghostlab.lab.paths.model;

import ghostlab.files.BadInputException;
import ghostlab.graph.HeuristicAudit;
import ghostlab.kit.board.Crowd;
import ghostlab.kit.board.Overlay;
import ghostlab.kit.board.ScanRecord;
import ghostlab.kit.lab.Run;
import ghostlab.kit.words.ProgramWords;
import ghostlab.kit.words.SearchWords;
import ghostlab.kit.words.Words;
import ghostlab.problem.ConfiguredSearch;
import ghostlab.problem.Convention;
import ghostlab.problem.GridSearch;
import ghostlab.problem.JunctionGraph;
import ghostlab.problem.Preparation;
import ghostlab.problem.Query;
import ghostlab.problem.SearchOptions;
import ghostlab.program.ProgramRun;
import ghostlab.search.Algorithm;
import ghostlab.search.Cost;
import ghostlab.search.NodeLimit;
import ghostlab.search.Search;
import ghostlab.search.loop.Searcher;
import ghostlab.search.trace.Outcome;
import ghostlab.search.trace.SearchStep;
import ghostlab.search.trace.Trace;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A lab scene with its searches run: a trace for each pane, and the truth to hold them against. */
public final class PathResults implements Run<PathScene> {
    /** A tour's nodes are dearer to keep than a maze's, and more would show nothing new. */
    private static final int MOST_TOUR_NODES = 500_000;

    private static final int NODES_ONCE_CANCELLED = 2000;

    private final PathScene scene;
    private final boolean cancelled;
    private final PaneRuns programs;
    private final List<Trace> traces;
    private final int maxNodes;

    /** The least cost, or -1 if there is no path or none was found within the limit. */
    private final long cheapest;

    private final long @Nullable [] trueCosts;
    private final @Nullable JunctionGraph junctions;
    private final @Nullable HeuristicAudit audit;
    private final Map<Search, ScanRecord> scans = new HashMap<>();
    private final Map<Search, Crowd> crowds = new HashMap<>();
    private final Map<Search, Preparation> preparations = new HashMap<>();

    /** Traces that {@code before} already has for the same query and strategy are not run again. */
    public PathResults(PathScene scene, @Nullable PathResults before, Searcher searcher) {
        this(scene, before, searcher, false, printed -> {});
    }

    /** Once they are {@code cancelled}, a tour's searches get only a moment each. */
    public PathResults(
            PathScene scene,
            @Nullable PathResults before,
            Searcher searcher,
            boolean cancelled,
            Consumer<String> console) {
        this.cancelled = cancelled;
        this.scene = scene;
        requireRoom(scene);
        maxNodes = Math.min(
                NodeLimit.SHOWN / scene.options().size(),
                scene.visit() == null ? Integer.MAX_VALUE : cancelled ? NODES_ONCE_CANCELLED : MOST_TOUR_NODES);
        boolean sameQuestion = before != null && before.scene.instance().equals(scene.instance());
        List<Trace> known = before != null && sameQuestion
                ? before.traces.stream()
                        .filter(trace -> !before.ranProgram(trace))
                        .filter(trace -> before.maxNodes == maxNodes || (!before.isCut(trace) && !isCut(trace)))
                        .toList()
                : List.of();
        programs = new PaneRuns(scene, before == null ? null : before.programs, maxNodes, console);
        traces = IntStream.range(0, scene.options().size())
                .mapToObj(pane -> scene.options().get(pane).runsProgram()
                        ? programs.trace(pane)
                        : traceOf(scene.search(pane), known, searcher))
                .toList();
        cheapest = before != null && sameQuestion && before.cheapest >= 0 ? before.cheapest : findCheapest(searcher);
        audit = scene.problem() instanceof OnGraph graph ? new HeuristicAudit(graph.instance(), searcher) : null;
        trueCosts =
                audit == null && scene.lens().needsTrueCosts() ? scene.problem().trueCosts(searcher) : null;
        junctions = scene.lens() == Lens.JUNCTIONS ? new JunctionGraph(scene.query()) : null;

        traces.forEach(trace -> addExtras(trace, before, searcher));
    }

    private Trace traceOf(ConfiguredSearch search, List<Trace> known, Searcher searcher) {
        return known.stream()
                .filter(trace -> trace.search().equals(search))
                .findFirst()
                .orElseGet(() -> searcher.trace(search, maxNodes));
    }

    private boolean ranProgram(Trace trace) {
        return traces.contains(trace)
                && scene.options().get(traces.indexOf(trace)).runsProgram();
    }

    public PaneRuns programs() {
        return programs;
    }

    /** What a pane's program came to, or empty if it has none. */
    String programVerdict(Trace trace) {
        int pane = traces.indexOf(trace);
        return pane < 0
                ? ""
                : programs.failure(pane)
                        .or(() -> programs.run(pane).map(ProgramWords::verdict))
                        .orElse("");
    }

    public boolean hasFailed(Trace trace) {
        return traces.contains(trace) && programs.failure(traces.indexOf(trace)).isPresent();
    }

    Optional<ProgramRun> runOf(Trace trace) {
        return traces.contains(trace) ? programs.run(traces.indexOf(trace)) : Optional.empty();
    }

    private void addExtras(Trace trace, @Nullable PathResults before, Searcher searcher) {
        if (trace.search() instanceof GridSearch search) {
            boolean known = before != null && before.traces.contains(trace);
            preparations.put(search, search.prepare());
            if (search.strategy().algorithm() == Algorithm.JUMP_POINT) {
                scans.put(search, before != null && known ? before.scans.get(search) : new ScanRecord(trace));
            } else if (search.strategy().algorithm() == Algorithm.FLOW_FIELD) {
                crowds.put(search, before != null && known ? before.crowds.get(search) : new Crowd(trace, searcher));
            }
        }
    }

    /** Null but for jump point search. */
    public @Nullable ScanRecord scans(Trace trace) {
        return trace.strategy().algorithm() == Algorithm.JUMP_POINT ? scans.get(trace.search()) : null;
    }

    /** Null but for a flow field. */
    public @Nullable Crowd crowd(Trace trace) {
        return trace.strategy().algorithm() == Algorithm.FLOW_FIELD ? crowds.get(trace.search()) : null;
    }

    Preparation preparation(Trace trace) {
        return preparations.getOrDefault(trace.search(), Preparation.NONE);
    }

    /** The moves in the longest walk that there is to play out. */
    public int longestWalk() {
        IntStream moves = scene.visit() != null
                ? traces.stream().map(Trace::outcome).mapToInt(Outcome::steps)
                : crowds.values().stream()
                        .flatMap(crowd -> crowd.paths().stream())
                        .mapToInt(path -> path.length - 1);
        return moves.max().orElse(0);
    }

    private long findCheapest(Searcher searcher) {
        ConfiguredSearch sure =
                scene.instance().search(SearchOptions.of(scene.problem().exactAlgorithm()), Convention.GHOSTLAB);
        return traces.stream()
                .filter(trace -> ConfiguredSearch.of(trace).isOptimal()
                        && !trace.outcome().gaveUp()
                        && !ranProgram(trace))
                .findFirst()
                .or(() -> traces.stream()
                        .filter(trace -> scene.visit() != null && trace.search().equals(sure) && !ranProgram(trace))
                        .findFirst())
                .map(Trace::outcome)
                .orElseGet(() -> searcher.run(sure, scene.visit() == null ? NodeLimit.SHOWN : maxNodes / 50))
                .cost();
    }

    /** Refuses a lens or a table that has a number for more tiles than there is room for. */
    public static void requireRoom(PathScene scene) {
        if (scene.instance() instanceof Query query) {
            scene.options()
                    .forEach(options -> options.on(query, scene.convention()).requireRoom());
        }
        if (scene.lens().hidesSearch() && scene.instance().places() > NodeLimit.SHOWN) {
            throw new BadInputException(Words.of("limit.lens", NodeLimit.SHOWN, NodeLimit.megabytes()) + " "
                    + Words.of("limit.more-memory"));
        }
    }

    /** Refuses a race in which a search was stopped for want of memory. */
    public void requireWhole() {
        for (Trace trace : traces) {
            if (hasFailed(trace)) {
                throw new BadInputException(programVerdict(trace));
            }
            if (trace.outcome().gaveUp()
                    && isCut(trace)
                    && scene.visit() == null
                    && trace.strategy().algorithm() != Algorithm.IDA_STAR) {
                throw new BadInputException(
                        SearchWords.title(trace) + ": " + result(trace) + " " + Words.of("limit.more-memory"));
            }
        }
    }

    private boolean isCut(Trace trace) {
        return trace.outcome().generated() >= maxNodes;
    }

    @Override
    public PathScene scene() {
        return scene;
    }

    public List<Trace> traces() {
        return traces;
    }

    @Override
    public int panes() {
        return traces.size();
    }

    @Override
    public int stepFrom(int position, boolean forwards) {
        return SearchStep.byExpansion(position, forwards);
    }

    /** Where the panes first take different tiles. */
    @Override
    public OptionalInt nextNotable(int from) {
        int expansion = firstDifference();
        return expansion < 0 ? OptionalInt.empty() : OptionalInt.of(2 * expansion + 1);
    }

    @Override
    public int end() {
        return traces.stream().mapToInt(Trace::end).max().orElse(0);
    }

    /** How much dearer than the cheapest a pane's path is; 0 if it found none. */
    public long excess(Trace trace) {
        return trace.outcome().found() && cheapest >= 0 ? trace.outcome().cost() - cheapest : 0;
    }

    /** The first expansion, from 0, at which the panes do not all take the same tile; -1 if they always do. A student's departure comes first. */
    public int firstDifference() {
        if (programs.firstDeparture().isPresent()) {
            return programs.firstDeparture().getAsInt();
        }
        for (int expansion = 0; expansion <= end() / 2; expansion++) {
            int place = placeTakenBy(traces.get(0), expansion);
            for (Trace trace : traces) {
                if (placeTakenBy(trace, expansion) != place) {
                    return expansion;
                }
            }
        }
        return -1;
    }

    private static int placeTakenBy(Trace trace, int expansion) {
        int state = trace.stateTakenBy(expansion);
        return state < 0 ? -1 : trace.problem().place(state);
    }

    /** The least cost from a tile or a node to the goal; -1 if there is no way, or if a maze's lens does not need it. */
    public long trueCost(int place) {
        return audit != null ? audit.trueCost(place) : trueCosts == null ? -1 : trueCosts[place];
    }

    /** The check of a graph's h, or null if there is none to show. */
    public @Nullable HeuristicAudit audit() {
        return audit != null && scene.graph().graph().hasH() && scene.overlays().contains(Overlay.CHECK) ? audit : null;
    }

    public @Nullable JunctionGraph junctions() {
        return junctions;
    }

    /** A pane's result in a sentence, which says so if the path is not the shortest. */
    public String result(Trace trace) {
        Outcome outcome = trace.outcome();
        if (outcome.gaveUp() && scene.visit() != null) {
            return Words.of(cancelled ? "result.cancelled" : "result.outgrown", outcome.generated());
        }
        if (outcome.gaveUp() && isCut(trace)) {
            return Words.of("result.cut", maxNodes, NodeLimit.megabytes());
        }
        if (outcome.found() && cheapest < 0) {
            return Words.of("result.unrated", Cost.format(outcome.cost()));
        }
        if (!outcome.found() && trace.ran().isForeign() && cheapest >= 0) {
            return Words.of("program.misses-path", Cost.format(cheapest));
        }
        if (!outcome.found()) {
            return Words.of(outcome.gaveUp() ? "result.gave-up" : "result.no-path");
        }
        if (cheapest == 0 && excess(trace) > 0) {
            return Words.of("result.not-free", Cost.format(outcome.cost()));
        }
        String cost = Cost.format(outcome.cost());
        long excess = excess(trace);
        return excess == 0
                ? Words.of(scene.problem().moves().isFaulty() ? "result.shortest-faulty" : "result.shortest", cost)
                : Words.of(
                        "result.longer", cost, Cost.format(excess), Cost.format(cheapest), (double) excess / cheapest);
    }
}
