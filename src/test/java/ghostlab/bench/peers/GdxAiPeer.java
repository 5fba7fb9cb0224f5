package ghostlab.bench.peers;

import com.badlogic.gdx.ai.pfa.Connection;
import com.badlogic.gdx.ai.pfa.DefaultGraphPath;
import com.badlogic.gdx.ai.pfa.Heuristic;
import com.badlogic.gdx.ai.pfa.indexed.IndexedAStarPathFinder;
import com.badlogic.gdx.ai.pfa.indexed.IndexedGraph;
import com.badlogic.gdx.utils.Array;
import ghostlab.maze.Grid;
import ghostlab.problem.Query;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** gdx-ai's A* on a graph of a grid's open tiles, built beforehand. Gives the moves in a query's path. */
final class GdxAiPeer implements ToIntFunction<Query>, IndexedGraph<GdxAiPeer.Place> {
    static final class Place {
        final int index;
        final int x;
        final int y;
        final Array<Connection<Place>> exits = new Array<>(4);

        Place(int index, int x, int y) {
            this.index = index;
            this.x = x;
            this.y = y;
        }
    }

    private record Move(Place getFromNode, Place getToNode, float getCost) implements Connection<Place> {}

    private final Place[] places;
    private final Heuristic<Place> heuristic;
    private final IndexedAStarPathFinder<Place> finder;
    private final DefaultGraphPath<Place> path = new DefaultGraphPath<>();
    private int count;

    GdxAiPeer(Grid grid, PeerHeuristic estimate) {
        places = new Place[grid.size()];
        int[] open = IntStream.range(0, grid.size())
                .filter(tile -> grid.cell(tile).isOpen())
                .toArray();
        for (int tile : open) {
            places[tile] = new Place(count++, grid.x(tile), grid.y(tile));
        }
        for (int tile : open) {
            estimate.ways(grid, tile)
                    .forEach(way -> places[tile].exits.add(
                            new Move(places[tile], places[grid.step(tile, way)], PeerHeuristic.length(way))));
        }
        heuristic = (from, to) -> estimate.over(from.x - to.x, from.y - to.y);
        finder = new IndexedAStarPathFinder<>(this);
    }

    @Override
    public int applyAsInt(Query query) {
        path.clear();
        finder.searchNodePath(places[query.start()], places[query.goal()], heuristic, path);
        return path.getCount() - 1;
    }

    @Override
    public Array<Connection<Place>> getConnections(Place place) {
        return place.exits;
    }

    @Override
    public int getIndex(Place place) {
        return place.index;
    }

    @Override
    public int getNodeCount() {
        return count;
    }
}
