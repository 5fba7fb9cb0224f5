package ghostlab.batch;

import ghostlab.files.Parallel;
import ghostlab.files.Progress;
import ghostlab.problem.GridSearch;
import ghostlab.problem.Query;
import ghostlab.search.loop.Searcher;
import ghostlab.search.trace.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.ObjIntConsumer;

/** Several searches on each of many queries of one maze, shared among the cores. */
public record QueryBatch(List<Query> queries, List<GridSearch> searches) {
    /** Each thread has a searcher's memory, which for a larger maze is too much to have many times over. */
    private static final int MOST_TILES_TO_SHARE = 1 << 20;

    /** Hands over each query's outcomes, one for each search, with the query's place. They come in order. */
    public void run(Progress progress, ObjIntConsumer<List<Outcome>> receiver) {
        int threads = queries.get(0).grid().size() > MOST_TILES_TO_SHARE ? 1 : Parallel.cores();
        BiFunction<Searcher, Integer, List<Outcome>> job = (searcher, index) -> {
            progress.reached((double) index / queries.size());
            Query query = queries.get(index);
            return searches.stream()
                    .map(search -> searcher.run(search.on(query)))
                    .toList();
        };
        Parallel.forEach(queries.size(), threads, Searcher::new, job, receiver);
    }

    public List<List<Outcome>> run(Progress progress) {
        List<List<Outcome>> all = new ArrayList<>();
        run(progress, (outcomes, index) -> all.add(outcomes));
        return all;
    }
}
