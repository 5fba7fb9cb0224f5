package ghostlab.lab.paths.study;

import ghostlab.batch.QueryBatch;
import ghostlab.files.BadInputException;
import ghostlab.files.Names;
import ghostlab.files.Progress;
import ghostlab.kit.words.SearchWords;
import ghostlab.kit.words.Words;
import ghostlab.lab.paths.model.PathScene;
import ghostlab.maze.Tile;
import ghostlab.maze.generate.MazeKind;
import ghostlab.problem.GridSearch;
import ghostlab.problem.Query;
import ghostlab.problem.SearchOptions;
import ghostlab.search.Algorithm;
import ghostlab.search.Cost;
import ghostlab.search.loop.Searcher;
import ghostlab.search.trace.Outcome;
import ghostlab.search.trace.Trace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.stat.descriptive.DescriptiveStatistics;
import org.jspecify.annotations.Nullable;

/** Runs the lab's algorithms over many queries. Every algorithm gets the very same ones. */
public final class Studies {
    private static final List<Integer> GROWTH_SIDES = List.of(16, 32, 64, 128, 256, 512);
    private static final int QUERIES_PER_SIZE = 40;

    private Studies() {}

    private static List<GridSearch> searches(PathScene scene, Query query) {
        return scene.withoutPrograms().options().stream()
                .map(options -> options.on(query, scene.convention()))
                .distinct()
                .toList();
    }

    private static String name(GridSearch search) {
        return SearchWords.title(search) + " (" + SearchWords.settings(search) + ")";
    }

    /** One series of a chart of work: a search's expansions, or the tiles that it scanned. */
    private record Count(String name, int search, boolean scans) {
        long of(List<Outcome> outcomes) {
            return scans ? outcomes.get(search).scanned() : outcomes.get(search).expanded();
        }
    }

    /** Jump point search gets two, since its few expansions are not all its work. */
    private static List<Count> counts(List<GridSearch> searches, List<List<Outcome>> outcomes) {
        return IntStream.range(0, searches.size())
                .filter(at -> !gaveUp(at, outcomes))
                .boxed()
                .flatMap(at -> Stream.of(
                                new Count(name(searches.get(at)), at, false),
                                new Count(Words.of("study.scanned", name(searches.get(at))), at, true))
                        .limit(searches.get(at).strategy().algorithm() == Algorithm.JUMP_POINT ? 2 : 1))
                .toList();
    }

    /** A search that stopped at its limit would be charted as if it had finished there, so it is left out. */
    private static boolean gaveUp(int search, List<List<Outcome>> outcomes) {
        return outcomes.stream().anyMatch(query -> query.get(search).gaveUp());
    }

    private static List<GridSearch> stopped(List<GridSearch> searches, List<List<Outcome>> outcomes) {
        return IntStream.range(0, searches.size())
                .filter(at -> gaveUp(at, outcomes))
                .mapToObj(searches::get)
                .toList();
    }

    /** With nothing left to chart, it refuses. */
    private static String leftOut(List<GridSearch> stopped, List<Study.Series> series) {
        String names = Words.list(stopped.stream().map(SearchWords::title).toList());
        String note = stopped.isEmpty() ? "" : " " + Words.of("study.left-out", names);
        if (series.isEmpty()) {
            throw new BadInputException(note.strip());
        }
        return note;
    }

    private static String settings(PathScene scene, String queries) {
        return Words.of("study.settings", queries, scene.query().moves(), scene.convention());
    }

    private static List<@Nullable Object> row(Query query, Object... more) {
        Tile from = query.startTile();
        Tile to = query.goalTile();
        return Stream.<@Nullable Object>concat(Stream.of(from.x(), from.y(), to.x(), to.y()), Stream.of(more))
                .toList();
    }

    private static List<String> columns(Stream<String> more) {
        return Stream.concat(Stream.of("from_x", "from_y", "to_x", "to_y"), more)
                .toList();
    }

    /** Expansions against the cost of the cheapest path. Queries with no path are left out. */
    public static Study expansions(PathScene scene, List<Query> queries, String described, Progress progress) {
        List<GridSearch> shown = searches(scene, scene.query());
        List<GridSearch> all = Stream.concat(shown.stream(), Stream.of(GridSearch.of(scene.query(), Algorithm.ASTAR)))
                .distinct()
                .toList();
        int cheapest = all.indexOf(GridSearch.of(scene.query(), Algorithm.ASTAR));
        List<List<Outcome>> outcomes = new QueryBatch(queries, all).run(progress);
        int[] solved = IntStream.range(0, queries.size())
                .filter(query -> outcomes.get(query).get(cheapest).found())
                .toArray();
        double[] lengths = IntStream.of(solved)
                .mapToDouble(query -> (double) outcomes.get(query).get(cheapest).cost() / Cost.STEP)
                .toArray();
        List<Count> counts = counts(shown, outcomes);
        List<Study.Series> series = counts.stream()
                .map(count -> new Study.Series(
                        count.name(),
                        lengths,
                        IntStream.of(solved)
                                .mapToDouble(query -> count.of(outcomes.get(query)))
                                .toArray()))
                .toList();
        List<List<@Nullable Object>> rows = new ArrayList<>();
        for (int query : solved) {
            List<Object> figures = new ArrayList<>();
            figures.add(Cost.inTiles(outcomes.get(query).get(cheapest).cost(), 4));
            counts.forEach(count -> figures.add(count.of(outcomes.get(query))));
            rows.add(row(queries.get(query), figures.toArray()));
        }
        String settings = settings(scene, described) + leftOut(stopped(shown, outcomes), series);
        Stream<String> names =
                Stream.concat(Stream.of("cheapest_cost"), series.stream().map(Study.Series::name));
        return new Study(Study.Kind.EXPANSIONS, settings, series, columns(names), rows);
    }

    /** A*'s expansions as a percentage of BFS's, with the settings of the first A* pane if there is one. */
    public static Study share(PathScene scene, List<Query> queries, String described, Progress progress) {
        SearchOptions astar = scene.withoutPrograms().options().stream()
                .filter(options -> options.algorithm() == Algorithm.ASTAR)
                .findFirst()
                .orElse(SearchOptions.of(Algorithm.ASTAR));
        List<GridSearch> pair =
                searches(scene.withOptions(List.of(SearchOptions.of(Algorithm.BFS), astar)), scene.query());
        List<List<Outcome>> outcomes = new QueryBatch(queries, pair).run(progress);
        int[] counted = IntStream.range(0, queries.size())
                .filter(query -> outcomes.get(query).get(0).expanded() > 0)
                .toArray();
        IntToDoubleFunction share = query -> 100.0
                * outcomes.get(query).get(1).expanded()
                / outcomes.get(query).get(0).expanded();
        List<List<@Nullable Object>> rows = IntStream.of(counted)
                .mapToObj(query -> row(
                        queries.get(query),
                        outcomes.get(query).get(0).expanded(),
                        outcomes.get(query).get(1).expanded(),
                        Math.round(100 * share.applyAsDouble(query)) / 100.0))
                .toList();
        double[] shares = IntStream.of(counted).mapToDouble(share).toArray();
        String median = Words.of("study.median", new DescriptiveStatistics(shares).getPercentile(50));
        return new Study(
                Study.Kind.SHARE,
                settings(scene, described) + " " + median,
                List.of(new Study.Series(name(pair.get(1)), shares, new double[0])),
                columns(Stream.of("bfs_expanded", "astar_expanded", "percent")),
                rows);
    }

    /** The size of the open list after each expansion, as the mean over the queries that are still running. */
    public static Study openList(PathScene scene, List<Query> queries, String described, Progress progress) {
        List<Study.Series> series = new ArrayList<>();
        List<GridSearch> searches = searches(scene, scene.query());
        Searcher searcher = new Searcher();
        List<GridSearch> stopped = new ArrayList<>();
        for (GridSearch search : searches) {
            long[] sums = new long[0];
            int[] running = new int[0];
            for (int query = 0; query < queries.size() && !stopped.contains(search); query++) {
                progress.reached((series.size() + (double) query / queries.size()) / searches.size());
                Trace trace = searcher.trace(search.on(queries.get(query)));
                if (trace.outcome().gaveUp()) {
                    stopped.add(search);
                }
                int[] sizes = trace.openSizes();
                if (sizes.length > sums.length) {
                    sums = Arrays.copyOf(sums, sizes.length);
                    running = Arrays.copyOf(running, sizes.length);
                }
                for (int step = 0; step < sizes.length; step++) {
                    sums[step] += sizes[step];
                    running[step]++;
                }
            }
            double[] means = new double[sums.length];
            for (int step = 0; step < means.length; step++) {
                means[step] = (double) sums[step] / running[step];
            }
            if (!stopped.contains(search)) {
                series.add(new Study.Series(
                        name(search),
                        IntStream.range(0, means.length).asDoubleStream().toArray(),
                        means));
            }
        }
        return lines(Study.Kind.OPEN_LIST, settings(scene, described) + leftOut(stopped, series), series, "expansions");
    }

    /** Mean expansions on generated mazes of growing size. */
    public static Study growth(PathScene scene, MazeKind kind, long seed, Progress progress) {
        List<Query> firsts = new ArrayList<>();
        List<List<List<Outcome>>> outcomes = new ArrayList<>();
        for (int side : GROWTH_SIDES) {
            Query first = PathScene.of(
                            kind.generate(side, side, seed), scene.query().moves())
                    .query();
            double share = Math.pow((double) side / GROWTH_SIDES.get(GROWTH_SIDES.size() - 1), 2);
            firsts.add(first);
            outcomes.add(new QueryBatch(QuerySets.sample(first, QUERIES_PER_SIZE, seed), searches(scene, first))
                    .run(done -> progress.reached(share * (0.25 + 0.75 * done))));
        }
        double[] tiles = firsts.stream()
                .mapToDouble(query -> IntStream.range(0, query.grid().size())
                        .filter(tile -> query.grid().cell(tile).isOpen())
                        .count())
                .toArray();
        List<GridSearch> shown = searches(scene, firsts.get(0));
        List<List<Outcome>> all = outcomes.stream().flatMap(List::stream).toList();
        List<Study.Series> series = counts(shown, all).stream()
                .map(count -> new Study.Series(
                        count.name(),
                        tiles,
                        outcomes.stream()
                                .mapToDouble(size -> size.stream()
                                        .mapToLong(count::of)
                                        .average()
                                        .orElse(0))
                                .toArray()))
                .toList();
        return lines(
                Study.Kind.GROWTH,
                settings(scene, Words.of("study.generated", QUERIES_PER_SIZE, Names.of(kind), Long.toString(seed)))
                        + leftOut(stopped(shown, all), series),
                series,
                "open_tiles");
    }

    private static Study lines(Study.Kind kind, String settings, List<Study.Series> series, String across) {
        Study.Series longest = series.stream()
                .max(Comparator.comparingInt(each -> each.x().length))
                .orElseThrow();
        List<List<@Nullable Object>> rows = IntStream.range(0, longest.x().length)
                .mapToObj(at -> Stream.<@Nullable Object>concat(
                                Stream.of((long) longest.x()[at]),
                                series.stream()
                                        .map(each ->
                                                at < each.y().length ? Math.round(each.y()[at] * 100) / 100.0 : null))
                        .toList())
                .toList();
        Stream<String> names = series.stream().map(Study.Series::name);
        return new Study(
                kind, settings, series, Stream.concat(Stream.of(across), names).toList(), rows);
    }
}
