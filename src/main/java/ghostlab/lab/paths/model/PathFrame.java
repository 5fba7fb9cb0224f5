package ghostlab.lab.paths.model;

import ghostlab.graph.HeuristicAudit;
import ghostlab.kit.board.Crowd;
import ghostlab.kit.board.ScanRecord;
import ghostlab.kit.scene.Secret;
import ghostlab.kit.words.HeuristicSum;
import ghostlab.kit.words.ProgramWords;
import ghostlab.kit.words.SearchWords;
import ghostlab.kit.words.Words;
import ghostlab.marking.MarkedOrder;
import ghostlab.problem.ConfiguredSearch;
import ghostlab.problem.Preparation;
import ghostlab.program.ProgramRun;
import ghostlab.search.Algorithm;
import ghostlab.search.Cost;
import ghostlab.search.Strategy;
import ghostlab.search.Variant;
import ghostlab.search.trace.Node;
import ghostlab.search.trace.SearchStep;
import ghostlab.search.trace.Trace;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * Everything that one pane of the Search lab is drawn from. Views take its words and numbers from here, where the answer
 * to an open question is left out, and read {@code step} only for the shapes on the board.
 *
 * @param highlight the tile or node that is pointed at, or -1
 * @param mistake one that a student took wrongly, or -1
 * @param walked the moves made so far while a tour is played out, and otherwise -1
 */
public record PathFrame(
        PathResults results, SearchStep step, int highlight, int mistake, Secret secret, double walked) {
    public PathFrame(PathResults results, SearchStep step) {
        this(results, step, -1, -1, Secret.NONE, -1);
    }

    public PathScene scene() {
        return results.scene();
    }

    /** The check of a graph's h, unless it is switched off or could give an answer away. */
    public @Nullable HeuristicAudit audit() {
        return secret.counts() ? null : results.audit();
    }

    /** The step for the sentence, the frontier, the tree and the table; null if it is withheld. */
    public @Nullable SearchStep details() {
        return secret.details() ? null : step;
    }

    /** The place to mark as wrong: a student's click, their heuristic's worst fault, or their search's first departure once it is made. */
    public int fault() {
        ProgramRun run = results.runOf(step.trace()).orElse(null);
        if (mistake >= 0 || run == null) {
            return mistake;
        }
        if (run.report() != null) {
            return run.report().faultyPlace();
        }
        MarkedOrder marked = run.marked();
        return marked != null && marked.fault() != null && marked.fault().step() == step.expanded()
                ? marked.wrongPlace()
                : -1;
    }

    public boolean withholds(int tile) {
        return secret.tiles().contains(tile);
    }

    public String counts() {
        if (secret.counts()) {
            return Words.of("lab.counts", "?", "?", "?");
        }
        ScanRecord scans = results.scans(step.trace());
        if (scans != null) {
            return Words.of("lab.counts-scanned", step.expanded(), scans.total(step), step.openCount());
        }
        if (step.trace().strategy().algorithm() == Algorithm.IDA_STAR) {
            Node inHand = step.current();
            int held = step.isFinished()
                    ? step.trace().outcome().held()
                    : step.openCount() + (inHand == null || step.beginsRound() ? 0 : inHand.depth() + 1);
            // A search that is stopped has no record of what it held.
            return Words.of(
                    step.stage() == SearchStep.Stage.GAVE_UP
                            ? "lab.counts-stopped"
                            : step.isFinished() ? "lab.counts-bound-final" : "lab.counts-bound",
                    step.expanded(),
                    step.round() + 1,
                    Cost.format(step.trace().round(step.round()).limit()),
                    held);
        }
        return step.isFinished()
                ? Words.of(
                        "lab.counts-final",
                        step.expanded(),
                        step.generated(),
                        step.trace().outcome().maxOpen())
                : Words.of("lab.counts", step.expanded(), step.generated(), step.openCount());
    }

    private boolean hasResult() {
        return step.isFinished() && !secret.counts();
    }

    /** What sets this search apart, and its result once it has one. */
    public String remarks() {
        Trace trace = step.trace();
        Strategy strategy = trace.strategy();
        if (results.hasFailed(trace)) {
            return results.programVerdict(trace);
        }
        StringJoiner remarks = new StringJoiner(" ");
        if (strategy.variant() != Variant.STANDARD || strategy.weight() != Strategy.PLAIN_WEIGHT) {
            remarks.add(SearchWords.title(trace) + ".");
        }
        if (hasResult()) {
            remarks.add(results.result(trace));
        }
        if (hasResult() && strategy.variant().countsComparisons()) {
            remarks.add(Words.of("lab.comparisons", trace.outcome().comparisons()));
        }
        results.runOf(trace).ifPresent(run -> remarks.add(results.programVerdict(trace)));
        Crowd crowd = results.crowd(trace);
        if (hasResult() && crowd != null) {
            remarks.add(crowd.verdict());
        }
        Preparation prepared = results.preparation(trace);
        if (prepared.tiles() > 0 && !secret.counts()) {
            remarks.add(Words.of("lab.prepared", prepared.tiles(), Math.max(1, prepared.bytes() >> 10)));
        }
        if (strategy.algorithm() == Algorithm.JUMP_POINT
                && scene().problem().moves().isFaulty()) {
            remarks.add(Words.of("step.faulty-moves"));
        }
        return remarks.toString();
    }

    /** Whether the remarks are of something amiss. */
    public boolean warns() {
        Trace trace = step.trace();
        return results.hasFailed(trace)
                || results.runOf(trace).filter(ProgramWords::isFaulty).isPresent()
                || (hasResult() && (!trace.outcome().found() || results.excess(trace) > 0));
    }

    /** The pane in one line, for a picture of it. */
    public String caption() {
        String title = SearchWords.title(step.trace());
        ScanRecord scans = results.scans(step.trace());
        return secret.counts()
                ? title
                : Words.of(
                                scans == null ? "lab.sheet-title" : "lab.sheet-scanned",
                                title,
                                step.expanded(),
                                scans == null ? 0 : scans.total(step))
                        + (hasResult() ? " " + results.result(step.trace()) : "");
    }

    /** What pointing at a tile or a node tells. */
    public String about(int place) {
        if (secret.details()) {
            return ConfiguredSearch.of(step.trace()).placeName(place);
        }
        long truth = results.trueCost(place);
        if (truth < 0) {
            return SearchWords.aboutPlace(step, place);
        }
        return (scene().isGraph() ? SearchWords.aboutPlace(step, place) : HeuristicSum.of(step.trace(), place)) + "\n"
                + Words.of("lab.true-distance", Cost.format(truth));
    }
}
