package ghostlab.lab.paths.model;

import ghostlab.files.BadInputException;
import ghostlab.files.Names;
import ghostlab.kit.board.Overlay;
import ghostlab.kit.words.Words;
import ghostlab.maze.Maze;
import ghostlab.problem.ConfiguredSearch;
import ghostlab.problem.Query;
import ghostlab.search.loop.Searcher;
import ghostlab.tour.Tour;
import ghostlab.tour.Visit;
import java.util.List;
import java.util.Set;

/** A walk that visits many goals. */
public record OnTour(Maze maze, Tour instance) implements OnMaze {
    @Override
    public Query query() {
        return instance.query();
    }

    @Override
    public Visit visit() {
        return instance.visit();
    }

    @Override
    public List<Lens> lenses() {
        return List.of(Lens.NONE);
    }

    @Override
    public boolean offers(Overlay overlay) {
        return !Set.of(Overlay.CHECK, Overlay.VALUES, Overlay.PARENTS).contains(overlay);
    }

    @Override
    public long[] trueCosts(Searcher searcher) {
        throw manyStates();
    }

    static BadInputException manyStates() {
        return new BadInputException("in a tour a tile has many states, so it has no figure of its own");
    }

    @Override
    public String task(ConfiguredSearch search) {
        return Words.of("table.task.tour", search.placeName(start()), Names.of(visit()), moves()) + " "
                + Words.about("coordinates", search.convention());
    }

    @Override
    public String hint() {
        return Words.of("tour.hint");
    }
}
