package ghostlab.graph;

import ghostlab.search.Move;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** A graph's edges as the moves out of each vertex, in the order of the edges. */
final class Adjacency {
    private Adjacency() {}

    static Move[][] of(int vertices, List<Edge> edges, boolean forwards, boolean backwards) {
        int[] degrees = new int[vertices];
        forEachWay(edges, forwards, backwards, edge -> degrees[edge.from()]++);
        Move[][] moves = IntStream.of(degrees).mapToObj(Move[]::new).toArray(Move[][]::new);
        int[] filled = new int[vertices];
        Consumer<Edge> fill =
                edge -> moves[edge.from()][filled[edge.from()]++] = new Move(edge.to() - edge.from(), edge.cost());
        forEachWay(edges, forwards, backwards, fill);
        // Made afresh, so that a vertex's moves lie together in memory.
        for (Move[] out : moves) {
            Arrays.setAll(out, at -> new Move(out[at].stride(), out[at].cost()));
        }
        return moves;
    }

    private static void forEachWay(List<Edge> edges, boolean forwards, boolean backwards, Consumer<Edge> way) {
        for (Edge edge : edges) {
            if (forwards) {
                way.accept(edge);
            }
            if (backwards && !(forwards && edge.from() == edge.to())) {
                way.accept(edge.reversed());
            }
        }
    }
}
