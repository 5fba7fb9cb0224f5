package ghostlab.search;

/** One search to run: what to search, how to estimate, and by which rules. */
public interface Search {
    Problem problem();

    Heuristic heuristic();

    Strategy strategy();
}
