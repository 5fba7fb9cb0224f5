package ghostlab.problem;

import ghostlab.search.ForwardingProblem;
import ghostlab.search.Move;
import ghostlab.search.Shortcuts;
import java.util.function.IntConsumer;

/** A query on a maze's graph of junctions. A move runs the whole length of a corridor. */
final class JunctionProblem extends ForwardingProblem implements Shortcuts {
    private final Query query;
    private final CorridorTable table;
    private final Corridors corridors;

    /** The junctions whose corridors hold the start or the goal, and so are not as the table has them. */
    private final int[] besideEnds = {-1, -1, -1, -1};

    JunctionProblem(Query query, Convention convention) {
        super(new GridProblem(query, convention));
        this.query = query;
        table = CorridorTable.of(query, convention);
        corridors = table.corridors;
        int found = 0;
        for (int end : new int[] {query.start(), query.goal()}) {
            for (Move step : corridors.isJunction(end) ? new Move[0] : corridors.stepsFrom(end)) {
                besideEnds[found++] =
                        corridors.follow(end, step, this::isEnd, tile -> {}).from(end);
            }
        }
    }

    private boolean isEnd(int tile) {
        return tile == query.start() || tile == query.goal();
    }

    @Override
    public Move[] moves(int tile) {
        return isAtAnEnd(tile) ? corridors.followAll(tile, original.moves(tile), this::isEnd) : table.movesFrom(tile);
    }

    private boolean isAtAnEnd(int tile) {
        return isEnd(tile)
                || tile == besideEnds[0]
                || tile == besideEnds[1]
                || tile == besideEnds[2]
                || tile == besideEnds[3];
    }

    @Override
    public void fillIn(int from, int to, long cost, IntConsumer tiles) {
        Move[] whole = moves(from);
        int taken = 0;
        while (whole[taken].from(from) != to || whole[taken].cost() != cost) {
            taken++;
        }
        if (isAtAnEnd(from)) {
            corridors.follow(from, original.moves(from)[taken], tile -> tile == to, tiles);
        } else {
            table.fillIn(from, taken, tiles);
        }
    }

    @Override
    public Costs costs() {
        return Costs.ANY;
    }

    @Override
    public Noun noun() {
        return Noun.NODE;
    }
}
