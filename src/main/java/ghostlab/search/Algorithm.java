package ghostlab.search;

import ghostlab.files.Names;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The search algorithms, and the values by which each orders its frontier. */
public enum Algorithm {
    BFS(FrontierKind.QUEUE, false, false),
    DFS(FrontierKind.STACK, false, false),
    DIJKSTRA(FrontierKind.PRIORITY_LIST, true, false),
    GREEDY(FrontierKind.PRIORITY_LIST, false, true),
    ASTAR(FrontierKind.PRIORITY_LIST, true, true),
    WEIGHTED_ASTAR(FrontierKind.PRIORITY_LIST, true, true),
    ITERATIVE_DEEPENING(FrontierKind.STACK, false, false),
    /** For a tour: BFS to the nearest goal, again and again. */
    NEAREST_FIRST(FrontierKind.QUEUE, false, false),
    /** Depth-first searches under a rising bound on f. */
    IDA_STAR(FrontierKind.STACK, true, true),
    /** Dijkstra's algorithm from both ends at once. */
    BIDIRECTIONAL(FrontierKind.PRIORITY_LIST, true, false),
    /** A* whose successors are jump points. */
    JUMP_POINT(FrontierKind.PRIORITY_LIST, true, true),
    /** A* whose successors are the far ends of corridors. */
    JUNCTIONS(FrontierKind.PRIORITY_LIST, true, true),
    /** Dijkstra's algorithm from the goal, over the whole maze. */
    FLOW_FIELD(FrontierKind.PRIORITY_LIST, true, false);

    /** Those of a first course, which homework sets and students write. */
    public static final List<Algorithm> BASIC = List.of(ASTAR, BFS, DFS, DIJKSTRA, GREEDY);

    /** Those that can search any problem. */
    public static final List<Algorithm> GENERAL =
            List.of(BFS, DFS, DIJKSTRA, GREEDY, ASTAR, WEIGHTED_ASTAR, ITERATIVE_DEEPENING, IDA_STAR);

    /** A graph can also be searched backwards. */
    public static final List<Algorithm> ON_A_GRAPH =
            Stream.concat(GENERAL.stream(), Stream.of(BIDIRECTIONAL)).toList();

    /** Those for a way to one goal in a maze. */
    public static final List<Algorithm> ON_A_MAZE =
            Stream.of(values()).filter(algorithm -> algorithm != NEAREST_FIRST).toList();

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
            case "ucs", "uniform-cost" -> DIJKSTRA;
            case "a*" -> ASTAR;
            case "ida*" -> IDA_STAR;
            case "jps" -> JUMP_POINT;
            case "ids", "iddfs" -> ITERATIVE_DEEPENING;
            default -> Names.parse(name, Algorithm.class);
        };
    }

    /** The rule for repeated states that the algorithm has unless it is given another. */
    public Repeats usualRepeats() {
        return switch (this) {
            case BFS, NEAREST_FIRST -> Repeats.FIRST_WINS;
            case DFS -> Repeats.NEWEST_WINS;
            case IDA_STAR -> Repeats.NOT_ON_ITS_PATH;
            case DIJKSTRA, GREEDY, ASTAR, WEIGHTED_ASTAR, BIDIRECTIONAL, JUMP_POINT, JUNCTIONS, FLOW_FIELD ->
                Repeats.CHEAPER_REPLACES;
            case ITERATIVE_DEEPENING -> Repeats.SHALLOWER_JOINS;
        };
    }

    /** Only with both g and h can a cheaper route to a closed state matter. */
    public boolean canReopen() {
        return usesG && usesH && isBestFirst();
    }

    /** False for those that stop by a rule of their own. */
    public boolean testsForGoal() {
        return this != BIDIRECTIONAL && this != FLOW_FIELD;
    }

    /** Whether it is one run of the loop over single moves, which is what a student's trace can be held against. */
    public boolean isMarkable() {
        return BASIC.contains(this) || this == WEIGHTED_ASTAR;
    }

    public boolean isBestFirst() {
        return frontier == FrontierKind.PRIORITY_LIST;
    }
}
