package ghostlab.marking;

import ghostlab.files.LabelledLists;
import ghostlab.graph.GraphQuery;
import ghostlab.graph.io.NameListReader;
import ghostlab.maze.Grid;
import ghostlab.maze.Tile;
import ghostlab.maze.io.TileList;
import ghostlab.maze.io.TileListReader;
import ghostlab.problem.ConfiguredSearch;
import ghostlab.problem.Convention;
import ghostlab.problem.Instance;
import ghostlab.problem.Query;
import ghostlab.search.marking.TraceMarker;
import ghostlab.search.trace.Trace;
import ghostlab.tour.TourSearch;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * A student's order of expansions.
 *
 * @param count its steps. A right order has each state once, or a few times, so what lies far beyond that is only counted
 * @param tiles as they were written; none on a graph
 * @param nameAt what to call a step, from 0
 * @param placeAt a step's tile or node, or {@link TraceMarker#NO_STATE} if there is none such
 */
public record Order(
        int kept,
        int count,
        List<String> notes,
        List<Tile> tiles,
        IntFunction<String> nameAt,
        IntUnaryOperator placeAt) {
    private static final int FEWEST_KEPT = 10_000;

    public static Order read(Path file, ConfiguredSearch search) {
        int most = Math.max(
                search instanceof TourSearch ? 10 * FEWEST_KEPT : FEWEST_KEPT,
                2 * search.instance().places());
        return parse(file.toString(), DocumentText.read(file), search, most, () -> {});
    }

    /** Of a trace table, only the column of what was taken is read. At most so many steps are kept.
     * {@code onRival} is run if another list in the text could be the order too. */
    public static Order parse(String source, String whole, ConfiguredSearch search, int most, Runnable onRival) {
        String text = TakenColumn.in(whole)
                .filter(column -> !column.cells().isEmpty())
                .map(column -> String.join("\n", column.cells()))
                .orElse(whole);
        if (search.instance() instanceof GraphQuery query) {
            LabelledLists.Chosen<String> names = NameListReader.read(source, text, query.graph(), most);
            if (names.hasRival()) {
                onRival.run();
            }
            List<String> kept = names.items();
            IntUnaryOperator placeAt = at -> query.graph().numberOf(kept.get(at));
            return new Order(kept.size(), names.count(), names.notes(), List.of(), kept::get, placeAt);
        }
        TileList list = TileListReader.read(source, text, most);
        if (list.hasRival()) {
            onRival.run();
        }
        Grid grid = Objects.requireNonNull(search.onMaze()).grid();
        // A row and then a column is how CS50 writes a tile already.
        boolean swap = list.rowFirst() && search.convention() != Convention.CS50;
        UnaryOperator<Tile> written = tile -> swap ? new Tile(tile.y(), tile.x()) : tile;
        List<Tile> tiles = list.tiles();
        IntFunction<String> nameAt = at -> written.apply(tiles.get(at)).toString();
        return new Order(tiles.size(), list.count(), list.notes(), tiles, nameAt, at -> TraceMarker.NO_STATE)
                .on(grid, tile -> search.convention().translate(grid, written.apply(tile)));
    }

    /** The order in which a trace expanded its places. */
    public static Order of(Trace trace) {
        return of(trace, IntStream.range(0, trace.expansions()).map(trace::stateTakenBy));
    }

    /** The same without any second expansion of a state. */
    public static Order ofFirstVisits(Trace trace) {
        IntStream states = IntStream.range(0, trace.expansions()).map(trace::stateTakenBy);
        return of(trace, states.distinct());
    }

    private static Order of(Trace trace, IntStream states) {
        int[] places = states.map(trace.problem()::place).toArray();
        IntFunction<String> nameAt = step -> ConfiguredSearch.of(trace).placeName(places[step]);
        return new Order(places.length, places.length, List.of(), List.of(), nameAt, step -> places[step]);
    }

    /** The same tiles, with their coordinates read in another way. */
    public Order on(Grid grid, UnaryOperator<Tile> toOurs) {
        return new Order(kept, count, notes, tiles, nameAt, at -> {
            Tile tile = toOurs.apply(tiles.get(at));
            return grid.contains(tile) ? grid.index(tile) : TraceMarker.NO_STATE;
        });
    }

    /** The same names on another graph, or the same tiles on another maze of this size. */
    public Order in(Instance other) {
        return other instanceof GraphQuery query
                ? new Order(
                        kept, count, notes, tiles, nameAt, at -> query.graph().numberOf(nameAt.apply(at)))
                : this;
    }

    /** With the start in front, for someone who took it for granted. */
    public Order afterStart(ConfiguredSearch search) {
        int start = search.problem().place(search.problem().start());
        Query maze = search.onMaze();
        List<String> allNotes = new ArrayList<>(notes);
        allNotes.add("the start is left out, and is counted as step 1");
        List<Tile> allTiles = new ArrayList<>(tiles);
        if (maze != null) {
            allTiles.add(0, search.convention().translate(maze.grid(), maze.startTile()));
        }
        IntFunction<String> names = at -> at == 0 ? search.placeName(start) : nameAt.apply(at - 1);
        IntUnaryOperator places = at -> at == 0 ? start : placeAt.applyAsInt(at - 1);
        return new Order(kept + 1, count + 1, allNotes, allTiles, names, places);
    }

    public int[] places() {
        return IntStream.range(0, kept).map(placeAt).toArray();
    }
}
