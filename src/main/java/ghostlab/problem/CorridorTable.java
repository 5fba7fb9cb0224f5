package ghostlab.problem;

import ghostlab.maze.Grid;
import ghostlab.search.Move;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Every corridor of a maze, walked once. */
final class CorridorTable {
    private static final int BYTES_PER_MOVE = 56;

    private record Key(Moves moves, Convention convention) {}

    final Corridors corridors;

    /** Null for a tile in a corridor, and for one in a room, whose neighbours are all junctions too. */
    private final Move[] @Nullable [] moves;

    /** For each of those moves, the tiles that it passes. */
    private final int[][] @Nullable [] passed;

    private long walked;
    private long kept;

    static CorridorTable of(Query query, Convention convention) {
        Key key = new Key(query.moves(), convention);
        return query.grid().memo().get(key, CorridorTable.class, () -> new CorridorTable(query, convention));
    }

    static void requireRoom(Grid grid) {
        Preparation.requireRoom(grid, 2 * BYTES_PER_MOVE, "a graph of junctions");
    }

    private CorridorTable(Query query, Convention convention) {
        requireRoom(query.grid());
        corridors = new Corridors(query.grid(), query.moves(), convention);
        moves = new Move[query.places()][];
        passed = new int[query.places()][][];
        for (int tile = 0; tile < moves.length; tile++) {
            if (corridors.isJunction(tile) && hasCorridor(tile)) {
                walkFrom(tile);
            }
        }
    }

    private void walkFrom(int junction) {
        Move[] whole = corridors.stepsFrom(junction).clone();
        int[][] tiles = new int[whole.length][];
        for (int at = 0; at < whole.length; at++) {
            IntStream.Builder corridor = IntStream.builder();
            whole[at] = corridors.follow(junction, whole[at], tile -> false, corridor);
            tiles[at] = corridor.build().toArray();
            walked += tiles[at].length;
        }
        moves[junction] = whole;
        passed[junction] = tiles;
        kept += whole.length;
    }

    /** Gives the tiles of a junction's move, by its place among them. */
    void fillIn(int junction, int move, IntConsumer tiles) {
        int[][] all = passed[junction];
        for (int tile : all == null ? new int[] {movesFrom(junction)[move].from(junction)} : all[move]) {
            tiles.accept(tile);
        }
    }

    private boolean hasCorridor(int junction) {
        for (Move step : corridors.stepsFrom(junction)) {
            if (!corridors.isJunction(step.from(junction))) {
                return true;
            }
        }
        return false;
    }

    Move[] movesFrom(int junction) {
        Move[] whole = moves[junction];
        return whole != null ? whole : corridors.stepsFrom(junction);
    }

    Preparation preparation() {
        return new Preparation(moves.length + walked, 8L * moves.length + 4 * walked + BYTES_PER_MOVE * kept);
    }
}
