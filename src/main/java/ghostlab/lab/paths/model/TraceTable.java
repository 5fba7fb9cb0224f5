package ghostlab.lab.paths.model;

import ghostlab.files.BadInputException;
import ghostlab.files.Latex;
import ghostlab.kit.words.SearchWords;
import ghostlab.kit.words.Words;
import ghostlab.problem.ConfiguredSearch;
import ghostlab.search.Algorithm;
import ghostlab.search.Problem;
import ghostlab.search.loop.Searcher;
import ghostlab.search.trace.Node;
import ghostlab.search.trace.SearchStep;
import ghostlab.search.trace.Trace;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The table that courses set: a row for each expansion, with the frontier and the closed set after it. */
public final class TraceTable {
    /** Each row repeats the closed set, so a longer table is of no use to anyone and very large. */
    public static final int MAX_ROWS = 2000;

    /** In a maze an expansion pushes eight nodes at most, so a search with more than this has too many rows. */
    private static final int MOST_NODES = 9 * MAX_ROWS;

    private TraceTable() {}

    public static List<String> columns(Algorithm algorithm) {
        List<String> names = SearchWords.valueNames(algorithm);
        return List.of(
                Words.of("table.step"),
                Words.of("table.tile"),
                Words.of("table.frontier", names.get(names.size() - 1)),
                Words.of("table.closed"));
    }

    /** Row 0 is the start, and the last row takes the goal if it was found. */
    public static int rowCount(Trace trace) {
        return trace.expansions() + (trace.tookGoal() ? 2 : 1);
    }

    /** One row, with at most so many tiles in each list. */
    public static List<String> row(Trace trace, int row, int mostTiles) {
        SearchStep step = trace.after(row);
        Node taken = step.current();
        List<Node> open = step.open(mostTiles == Integer.MAX_VALUE ? mostTiles : mostTiles + 1);
        List<Node> closed = trace.strategy().algorithm() == Algorithm.IDA_STAR ? List.of() : step.closed();
        String frontier =
                open.stream().limit(mostTiles).map(node -> entry(trace, node)).collect(Collectors.joining(", "));
        String done = closed.subList(Math.max(0, closed.size() - mostTiles), closed.size()).stream()
                .map(trace::name)
                .collect(Collectors.joining(trace.problem().noun() == Problem.Noun.TILE ? " " : ", "));
        return List.of(
                Integer.toString(row),
                taken == null ? "" : trace.name(taken),
                open.size() > mostTiles ? frontier + ", …" : frontier,
                closed.size() > mostTiles ? "… " + done : done);
    }

    private static String entry(Trace trace, Node node) {
        List<String> values = SearchWords.values(trace.strategy().algorithm(), node);
        return trace.name(node) + "=" + values.get(values.size() - 1);
    }

    /** Runs a search for its table. One that is too long is stopped as soon as that is sure, and refused. */
    public static Trace search(ConfiguredSearch search) {
        return requireShort(new Searcher().trace(search, MOST_NODES));
    }

    public static Trace requireShort(Trace trace) {
        if (trace.expansions() > MAX_ROWS || trace.outcome().generated() == MOST_NODES) {
            throw new BadInputException(SearchWords.title(trace) + " is past the limit of " + MAX_ROWS
                    + " expansions and " + MOST_NODES + " pushes for a trace table; choose a nearer goal");
        }
        return trace;
    }

    /** A table for each search, under its name. */
    public static String latex(List<Trace> traces) {
        return traces.stream()
                .map(trace -> "% " + Latex.escape(SearchWords.title(trace)) + "\n"
                        + Latex.table(
                                columns(trace.strategy().algorithm()),
                                rows(trace).toList()))
                .collect(Collectors.joining("\n"));
    }

    public static Stream<List<String>> rows(Trace trace) {
        return IntStream.range(0, rowCount(trace)).mapToObj(row -> row(trace, row, Integer.MAX_VALUE));
    }
}
