package ghostlab.ghost.steering;

import ghostlab.ghost.GhostId;
import ghostlab.ghost.Steering;
import ghostlab.ghost.Target;
import ghostlab.ghost.machine.Mode;
import ghostlab.maze.Direction;
import ghostlab.maze.Tile;
import ghostlab.problem.GridSearch;
import ghostlab.problem.Query;
import ghostlab.search.Algorithm;
import ghostlab.search.loop.Searcher;
import ghostlab.search.trace.Outcome;
import ghostlab.search.trace.Trace;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One choice of exit, as it was really made. Running its query again gives the trace.
 *
 * @param tile where the turn will be taken
 * @param heading the direction in which the ghost enters that tile
 * @param choice null if there is no exit at all, or if eyes are home
 * @param query the search that was run, or for an arcade ghost or a saved search the one that would have been
 * @param expanded the tiles that the ghost's search expanded, or -1 if it did not search
 * @param rolled the direction that the dice showed, if any were rolled
 * @param arcadeChoice what the arcade rule makes of the same target, if there is a query
 * @param keptPath what is left of an earlier search's path, if the ghost is following one
 */
public record Decision(
        int tick,
        GhostId ghost,
        Mode mode,
        Steering steering,
        Tile tile,
        Direction heading,
        @Nullable Target target,
        List<Exit> exits,
        @Nullable Direction choice,
        Reason reason,
        @Nullable Query query,
        int expanded,
        @Nullable Direction rolled,
        @Nullable Direction arcadeChoice,
        List<Tile> keptPath) {

    /** Whether there was more than one way to go. */
    public boolean atJunction() {
        return choice != null
                && exits.stream()
                                .filter(exit -> exit.isOffered() && exit.direction() != heading.opposite())
                                .count()
                        > 1;
    }

    public boolean searched() {
        return expanded >= 0;
    }

    /** The search that it made or whose field it followed, or null if there is neither. */
    public @Nullable GridSearch search() {
        return (searched() || reason.usedField()) && query != null ? steering.search(query) : null;
    }

    /** That search, run again with its steps kept. */
    public @Nullable Trace trace(Searcher searcher) {
        GridSearch search = search();
        return search == null ? null : searcher.trace(search);
    }

    /** The first move that an algorithm finds on this decision's query; null if there is no query or no path. */
    public @Nullable Direction choiceOf(Algorithm algorithm, Searcher searcher) {
        if (query == null) {
            return null;
        }
        Outcome outcome = searcher.run(GridSearch.of(query, algorithm));
        return outcome.found() ? query.grid().directionBetween(query.start(), outcome.firstStep()) : null;
    }

    /** Whether another exit was as good as the one chosen, and lost only on a tie-break. */
    public boolean tiesWithChoice(Direction other, Searcher searcher) {
        if (choice == null || other == choice || !exit(other).isAllowed()) {
            return false;
        }
        if (reason == Reason.SEARCH && query != null && steering.algorithm != null) {
            Outcome taken = searcher.run(steering.search(query));
            Outcome alternative = searcher.run(steering.search(query.barring(~other.bit())));
            return switch (steering.algorithm) {
                case BFS -> alternative.found() && alternative.steps() == taken.steps();
                case ASTAR, DIJKSTRA, JUNCTIONS -> alternative.cost() == taken.cost();
                default -> false;
            };
        }
        return exit(other).score() >= 0 && exit(other).score() == exit(choice).score();
    }

    public Exit exit(Direction direction) {
        return exits.get(direction.ordinal());
    }
}
