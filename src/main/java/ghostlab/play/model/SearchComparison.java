package ghostlab.play.model;

import ghostlab.ghost.GhostId;
import ghostlab.kit.words.Words;
import ghostlab.replay.DecisionNote;
import ghostlab.search.loop.Searcher;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * BFS against A* on the queries that ghosts really had in a game.
 *
 * @param recent the last few queries, oldest first
 * @param sameCosts whether the two found equally cheap paths every time
 * @param hypothetical whether the latest query belonged to a ghost that does not search
 * @param own the tiles that the ghosts' own searches expanded
 * @param saved searches that a ghost skipped by thinking less often
 * @param savedExpansions the tiles that those would have expanded
 */
public record SearchComparison(
        List<DecisionNote.Work> recent,
        int queries,
        long bfs,
        long astar,
        boolean sameCosts,
        boolean hypothetical,
        long own,
        int saved,
        long savedExpansions) {
    public static final int RECENT = 40;

    /** For one ghost's decisions, or for everyone's if {@code ghost} is null. */
    public static SearchComparison of(List<DecisionNote> notes, @Nullable GhostId ghost, Searcher searcher) {
        List<DecisionNote> asked = notes.stream()
                .filter(note -> note.hasQuery() && (ghost == null || note.ghost() == ghost))
                .toList();
        long bfs = 0;
        long astar = 0;
        long savedExpansions = 0;
        int saved = 0;
        long own = 0;
        boolean sameCosts = true;
        for (DecisionNote note : asked) {
            DecisionNote.Work work = note.work(searcher);
            bfs += work.bfs();
            astar += work.astar();
            sameCosts &= work.sameCost();
            saved += note.savedSearch() ? 1 : 0;
            own += note.savedSearch() || note.steering().algorithm == null ? 0 : work.own();
            savedExpansions += note.savedSearch() ? work.own() : 0;
        }
        List<DecisionNote.Work> recent = asked.subList(Math.max(0, asked.size() - RECENT), asked.size()).stream()
                .map(note -> note.work(searcher))
                .toList();
        boolean hypothetical = !asked.isEmpty() && asked.get(asked.size() - 1).steering().algorithm == null;
        return new SearchComparison(
                recent, asked.size(), bfs, astar, sameCosts, hypothetical, own, saved, savedExpansions);
    }

    /** The result in one sentence. */
    public String reading() {
        if (queries == 0) {
            return Words.of("chart.nothing-yet");
        }
        return Words.of(sameCosts ? "chart.reading" : "chart.reading-costs", (double) astar / bfs);
    }

    public String totals() {
        String totals = Words.of("chart.totals", queries, bfs, astar)
                + (own == 0 || own == bfs || own == astar ? "" : " " + Words.of("chart.own", own));
        return queries == 0 ? "" : saved == 0 ? totals : totals + " " + Words.of("chart.saved", saved, savedExpansions);
    }
}
