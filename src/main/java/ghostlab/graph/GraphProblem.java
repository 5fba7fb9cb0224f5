package ghostlab.graph;

import ghostlab.search.Move;
import ghostlab.search.Problem;
import java.util.BitSet;
import java.util.stream.Collectors;

/** A query on a graph as a search problem. A state is a vertex's number. */
final class GraphProblem implements Problem {
    private final GraphQuery query;
    private final Move[][] moves;
    private final BitSet goals = new BitSet();

    GraphProblem(GraphQuery query, Move[][] moves) {
        this.query = query;
        this.moves = moves;
        query.goals().forEach(goals::set);
    }

    @Override
    public int start() {
        return query.start();
    }

    @Override
    public boolean isGoal(int vertex) {
        return goals.get(vertex);
    }

    @Override
    public Move[] moves(int vertex) {
        return moves[vertex];
    }

    @Override
    public int size() {
        return moves.length;
    }

    @Override
    public String name(int vertex) {
        return query.graph().name(vertex);
    }

    @Override
    public String goalName() {
        return query.goals().stream().map(this::name).collect(Collectors.joining(" or "));
    }

    @Override
    public Noun noun() {
        return Noun.NODE;
    }

    @Override
    public int compareNames(int a, int b) {
        int[] ranks = query.graph().nameRanks();
        return ranks[a] - ranks[b];
    }

    /** Costs are decimals, which are exact. Only a weighted h is rounded. */
    @Override
    public long rounding() {
        return 1;
    }
}
