package ghostlab.problem;

import ghostlab.search.Algorithm;
import java.util.List;

/** A question for search algorithms: a way through a maze, a tour of one, or a way through a graph. */
public interface Instance {
    /** The algorithms that can answer it. */
    List<Algorithm> algorithms();

    /** The heuristics that make sense for it. */
    List<HeuristicKind> heuristics();

    /** A setting that does not apply gives way to the usual one. */
    ConfiguredSearch search(SearchOptions options, Convention convention);

    /** The tile or node with this name, in our coordinates. One that there is not is refused. */
    int placeNamed(String name);

    /** How many tiles or nodes there are. */
    int places();

    /** False for a wall. */
    default boolean canStandOn(int place) {
        return true;
    }
}
