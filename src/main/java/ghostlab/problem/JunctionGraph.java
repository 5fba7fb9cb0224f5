package ghostlab.problem;

import ghostlab.search.Move;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** A maze's graph of junctions, for drawing. */
public final class JunctionGraph {
    private final BitSet nodes = new BitSet();

    /** For the tile in the middle of each corridor, the moves from one end of it to the other; 0 elsewhere. */
    private final int[] lengths;

    /** The start and the goal are nodes too, wherever they lie. */
    public JunctionGraph(Query query) {
        Corridors corridors = new Corridors(query.grid(), Moves.FOUR, Convention.GHOSTLAB);
        IntStream.range(0, query.places())
                .filter(tile -> corridors.isJunction(tile) || tile == query.start() || tile == query.goal())
                .forEach(nodes::set);
        lengths = new int[query.places()];
        List<Integer> passed = new ArrayList<>();
        nodes.stream().forEach(node -> {
            for (Move first : corridors.stepsFrom(node)) {
                passed.clear();
                corridors.follow(node, first, nodes::get, passed::add);
                if (passed.size() > 1 && passed.stream().allMatch(tile -> lengths[tile] == 0)) {
                    lengths[passed.get((passed.size() - 1) / 2)] = passed.size();
                }
            }
        });
    }

    public boolean isNode(int tile) {
        return nodes.get(tile);
    }

    public int lengthAt(int tile) {
        return lengths[tile];
    }
}
