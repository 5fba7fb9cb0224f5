package ghostlab.search;

import ghostlab.files.Names;
import java.util.Locale;

/** The search algorithms, and the values by which each orders its frontier. */
public enum Algorithm {
    BFS(FrontierKind.QUEUE, false, false),
    DFS(FrontierKind.STACK, false, false),
    DIJKSTRA(FrontierKind.PRIORITY_LIST, true, false),
    GREEDY(FrontierKind.PRIORITY_LIST, false, true),
    ASTAR(FrontierKind.PRIORITY_LIST, true, true),
    WEIGHTED_ASTAR(FrontierKind.PRIORITY_LIST, true, true),
    ITERATIVE_DEEPENING(FrontierKind.STACK, false, false);

    public enum FrontierKind {
        QUEUE,
        STACK,
        PRIORITY_LIST
    }

    public final FrontierKind frontier;
    public final boolean usesG;
    public final boolean usesH;

    Algorithm(FrontierKind frontier, boolean usesG, boolean usesH) {
        this.frontier = frontier;
        this.usesG = usesG;
        this.usesH = usesH;
    }

    /** Also takes the names that courses use. */
    public static Algorithm parse(String name) {
        return switch (name.strip().toLowerCase(Locale.ROOT)) {
            case "ucs" -> DIJKSTRA;
            case "a*" -> ASTAR;
            case "ids", "iddfs" -> ITERATIVE_DEEPENING;
            default -> Names.parse(name, Algorithm.class);
        };
    }

    /** The rule for repeated states that the algorithm has unless it is given another. */
    public Repeats usualRepeats() {
        return switch (this) {
            case BFS -> Repeats.FIRST_WINS;
            case DFS -> Repeats.NEWEST_WINS;
            case DIJKSTRA, GREEDY, ASTAR, WEIGHTED_ASTAR -> Repeats.CHEAPER_REPLACES;
            case ITERATIVE_DEEPENING -> Repeats.SHALLOWER_JOINS;
        };
    }

    /** Only with both g and h can a cheaper route to a closed state matter. */
    public boolean canReopen() {
        return usesG && usesH;
    }

    public boolean isBestFirst() {
        return frontier == FrontierKind.PRIORITY_LIST;
    }
}
