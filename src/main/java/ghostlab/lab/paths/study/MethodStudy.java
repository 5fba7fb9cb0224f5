package ghostlab.lab.paths.study;

import ghostlab.files.BadInputException;
import ghostlab.files.Progress;
import ghostlab.kit.words.SearchWords;
import ghostlab.kit.words.Words;
import ghostlab.lab.paths.model.PathScene;
import ghostlab.problem.Convention;
import ghostlab.problem.GridSearch;
import ghostlab.problem.HeuristicKind;
import ghostlab.problem.Query;
import ghostlab.problem.SearchOptions;
import ghostlab.search.Algorithm;
import ghostlab.search.NodeLimit;
import ghostlab.search.loop.Searcher;
import ghostlab.search.trace.Outcome;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** "Which should I use on this map?" Every method that is sure of the cheapest path, on the same queries. */
public final class MethodStudy {
    /** On a large map fewer queries are used, since some methods visit all of it for each. */
    private static final long MOST_TILES_SEARCHED = 10_000_000;

    /** A node's state, parent, g, h and closing time, and its entry in the frontier. */
    private static final int BYTES_PER_NODE = 32;

    /** A method is run again and again for this long, and its quickest run counts. */
    private static final long NANOS_TO_TIME = 120_000_000;

    /** IDA* is given up on beyond this, as it would not be chosen. */
    private static final int MOST_NODES_IN_ROUNDS = 500_000;

    /**
     * One method's figures. The first three are means for a query.
     *
     * @param kilobytes the most nodes held for any query, and the prepared tables
     */
    record Method(
            String name, double expanded, double scanned, double millis, double kilobytes, double millisToPrepare) {}

    private final List<Query> queries;
    private final Convention convention;
    private final Progress progress;
    private final Searcher searcher = new Searcher();
    private final List<String> leftOut = new ArrayList<>();
    private double done;

    private MethodStudy(List<Query> queries, Convention convention, Progress progress) {
        this.queries = queries;
        this.convention = convention;
        this.progress = progress;
    }

    public static Study of(PathScene scene, List<Query> all, String described, Progress progress) {
        int count = (int) Math.max(
                1, Math.min(all.size(), MOST_TILES_SEARCHED / scene.instance().places()));
        MethodStudy study = new MethodStudy(
                IntStream.range(0, count)
                        .mapToObj(at -> all.get((int) ((long) at * all.size() / count)))
                        .toList(),
                scene.convention(),
                progress);
        List<SearchOptions> candidates = candidates(scene.query());
        List<Method> methods = new ArrayList<>();
        for (SearchOptions options : candidates) {
            study.measure(options).ifPresent(methods::add);
            study.done += 1.0 / candidates.size();
        }
        if (methods.isEmpty()) {
            throw new BadInputException(String.join(" ", study.leftOut));
        }
        String settings = Words.of(
                "study.settings",
                count < all.size() ? Words.of("study.some", described, count) : described,
                scene.problem().moves(),
                scene.convention());
        List<Study.Series> series = new ArrayList<>();
        List<List<@Nullable Object>> rows = new ArrayList<>();
        for (Method method : methods) {
            series.add(new Study.Series(
                    method.name(), new double[0], figures(method).toArray()));
            List<@Nullable Object> row = new ArrayList<>(List.of(method.name()));
            figures(method).forEach(figure -> row.add(BigDecimal.valueOf(figure).setScale(4, RoundingMode.HALF_UP)));
            rows.add(row);
        }
        String how = String.join(" ", settings, Words.of("study.timed"), String.join(" ", study.leftOut));
        List<String> columns = List.of("method", "expanded", "scanned", "query_ms", "memory_kb", "preparation_ms");
        return new Study(Study.Kind.METHODS, how.strip() + "\n" + reading(methods), series, columns, rows);
    }

    private static DoubleStream figures(Method method) {
        return DoubleStream.of(
                method.expanded(), method.scanned(), method.millis(), method.kilobytes(), method.millisToPrepare());
    }

    private static List<SearchOptions> candidates(Query query) {
        Stream<SearchOptions> plain = Stream.of(
                        Algorithm.BFS,
                        Algorithm.DIJKSTRA,
                        Algorithm.BIDIRECTIONAL,
                        Algorithm.FLOW_FIELD,
                        Algorithm.IDA_STAR)
                .map(SearchOptions::of);
        Stream<SearchOptions> informed = Stream.of(Algorithm.ASTAR, Algorithm.JUMP_POINT, Algorithm.JUNCTIONS)
                .filter(algorithm ->
                        algorithm != Algorithm.JUMP_POINT || !query.moves().isFaulty())
                .map(SearchOptions::of)
                .flatMap(usual -> Stream.of(usual, usual.with(HeuristicKind.LANDMARKS)));
        return Stream.concat(plain, informed)
                .filter(options -> options.algorithm() != Algorithm.BFS
                        || options.on(query, Convention.GHOSTLAB).isOptimal())
                .toList();
    }

    private Optional<Method> measure(SearchOptions options) {
        GridSearch search = options.on(queries.get(0), convention);
        String name = search.estimate() == HeuristicKind.LANDMARKS
                ? Words.of("study.with-landmarks", SearchWords.title(search))
                : SearchWords.title(search);
        List<Outcome> outcomes = new ArrayList<>();
        try {
            for (Query query : queries) {
                progress.reached(done);
                outcomes.add(searcher.run(
                        search.on(query),
                        options.algorithm() == Algorithm.IDA_STAR ? MOST_NODES_IN_ROUNDS : NodeLimit.COUNTED));
                if (outcomes.get(outcomes.size() - 1).gaveUp()) {
                    leftOut.add(Words.of("study.gave-up", name));
                    return Optional.empty();
                }
            }
        } catch (BadInputException noRoom) {
            leftOut.add(Words.of("study.no-room", name));
            return Optional.empty();
        }
        long bytes = search.prepare().bytes();
        double preparing = bytes == 0
                ? 0
                : quickest(
                        () -> search.on(search.query().on(search.grid().copy())).prepare());
        int held = outcomes.stream().mapToInt(Outcome::held).max().orElseThrow();
        return Optional.of(new Method(
                name,
                outcomes.stream().mapToInt(Outcome::expanded).average().orElseThrow(),
                outcomes.stream().mapToLong(Outcome::scanned).average().orElseThrow(),
                quickest(() -> queries.forEach(query -> searcher.run(search.on(query)))) / queries.size(),
                (bytes + (double) BYTES_PER_NODE * held) / 1024,
                preparing));
    }

    /** In milliseconds. */
    private double quickest(Runnable work) {
        long least = Long.MAX_VALUE;
        for (long spent = 0; spent < NANOS_TO_TIME; ) {
            progress.reached(done);
            long began = System.nanoTime();
            work.run();
            long took = System.nanoTime() - began;
            least = Math.min(least, took);
            spent += Math.max(1000, took);
        }
        return least / 1e6;
    }

    /** The quickest, when its preparation pays, and what takes least memory. */
    static String reading(List<Method> methods) {
        Comparator<Method> byTime = Comparator.comparingDouble(Method::millis);
        Method best = Collections.min(methods, byTime);
        Method ready = methods.stream()
                .filter(method -> method.millisToPrepare() == 0)
                .min(byTime)
                .orElse(best);
        String smallest = Words.of(
                "study.smallest",
                Collections.min(methods, Comparator.comparingDouble(Method::kilobytes))
                        .name());
        if (best.millis() >= ready.millis()) {
            return Words.of("study.use", ready.name()) + " " + smallest;
        }
        return Words.of("study.use-prepared", best.name(), ready.millis() / best.millis(), ready.name(), (long)
                        Math.ceil(best.millisToPrepare() / (ready.millis() - best.millis())))
                + " " + smallest;
    }
}
