package ghostlab.experiment;

import ghostlab.maze.Tile;
import ghostlab.maze.io.TileList;
import ghostlab.maze.io.TileListReader;
import ghostlab.problem.Convention;
import ghostlab.problem.GridSearch;
import ghostlab.search.marking.Ruling;
import ghostlab.search.marking.TraceMarker;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * An order of tiles held against one form of an algorithm.
 *
 * @param marker left just before the first wrong step
 * @param fault that step, or null if there is none
 * @param wrongTile the tile taken there, in our coordinates; for an unfinished order, the goal
 */
public record MarkedOrder(
        GridSearch form, TraceMarker marker, @Nullable Ruling fault, Tile wrongTile) {
    /** A right order has each tile once, or a few times if it reopens, so what lies beyond that is only counted. */
    public static TileList read(Path file, GridSearch search) {
        return TileListReader.read(file, Math.max(10_000, 2 * search.grid().size()));
    }

    /** The first form that the order passes in, or else the one that it follows longest. */
    public static MarkedOrder best(TileList order, List<GridSearch> forms) {
        GridSearch first = forms.get(0);
        // A row and then a column is how CS50 writes a tile already.
        boolean swap = order.rowFirst() && first.convention() != Convention.CS50;
        return best(order.tiles(), tile -> first.written(swap ? new Tile(tile.y(), tile.x()) : tile), forms);
    }

    static MarkedOrder best(List<Tile> written, UnaryOperator<Tile> toOurs, List<GridSearch> forms) {
        int[] states =
                written.stream().map(toOurs).mapToInt(forms.get(0)::stateOf).toArray();
        MarkedOrder best = null;
        int longest = 0;
        for (GridSearch form : forms) {
            TraceMarker marker = new TraceMarker(form);
            Ruling fault = marker.mark(states);
            if (fault == null) {
                return new MarkedOrder(form, marker, null, form.query().goalTile());
            }
            if (fault.step() > longest) {
                longest = fault.step();
                best = new MarkedOrder(
                        form,
                        marker,
                        fault,
                        longest > states.length ? form.query().goalTile() : toOurs.apply(written.get(longest - 1)));
            }
        }
        return Objects.requireNonNull(best);
    }

    boolean passes() {
        return fault == null;
    }
}
