package ghostlab.lab.paths.model;

import ghostlab.kit.board.Overlay;
import ghostlab.kit.words.Words;
import ghostlab.maze.Maze;
import ghostlab.problem.ConfiguredSearch;
import ghostlab.problem.GridSearch;
import ghostlab.problem.Query;
import ghostlab.search.loop.Searcher;
import ghostlab.tour.Visit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A way through a maze. */
public record OneGoal(Maze maze, Query query) implements OnMaze {
    @Override
    public Query instance() {
        return query;
    }

    @Override
    public @Nullable Visit visit() {
        return null;
    }

    @Override
    public List<Lens> lenses() {
        return List.of(Lens.values());
    }

    @Override
    public boolean offers(Overlay overlay) {
        return overlay != Overlay.CHECK;
    }

    @Override
    public long[] trueCosts(Searcher searcher) {
        return GridSearch.trueCosts(query, searcher);
    }

    @Override
    public String task(ConfiguredSearch search) {
        return Words.of("table.task", search.placeName(start()), search.placeName(query.goal()), moves()) + " "
                + Words.about("coordinates", search.convention());
    }

    @Override
    public String hint() {
        return Words.of(query.barred() != 0 ? "lab.barred" : "lab.hint");
    }
}
