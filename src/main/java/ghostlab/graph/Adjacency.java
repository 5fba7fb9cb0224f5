package ghostlab.graph;

import ghostlab.search.Move;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A graph's edges as the moves out of each vertex, in the order of the edges. */
final class Adjacency {
    private Adjacency() {}

    static Move[][] of(int vertices, List<Edge> edges, boolean forwards, boolean backwards) {
        List<List<Move>> out = Stream.<List<Move>>generate(() -> new ArrayList<>(4))
                .limit(vertices)
                .toList();
        for (Edge edge : edges) {
            if (forwards) {
                out.get(edge.from()).add(new Move(edge.to() - edge.from(), edge.cost()));
            }
            if (backwards && !(forwards && edge.from() == edge.to())) {
                out.get(edge.to()).add(new Move(edge.from() - edge.to(), edge.cost()));
            }
        }
        // Made afresh, so that a vertex's moves lie together in memory.
        return out.stream()
                .map(moves -> moves.stream()
                        .map(move -> new Move(move.stride(), move.cost()))
                        .toArray(Move[]::new))
                .toArray(Move[][]::new);
    }
}
