package ghostlab.lab.paths.model;

import ghostlab.kit.words.SearchWords;
import ghostlab.kit.words.Words;
import ghostlab.search.Cost;
import ghostlab.search.trace.Outcome;
import ghostlab.search.trace.Trace;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The point of a race, in a sentence. */
public final class RaceWords {
    private RaceWords() {}

    /** The panes' algorithms. Two of the same name are told apart by their panes' numbers. */
    public static List<String> names(PathResults results) {
        List<String> titles = results.traces().stream().map(SearchWords::title).toList();
        return IntStream.range(0, titles.size())
                .mapToObj(pane -> Collections.frequency(titles, titles.get(pane)) > 1
                        ? Words.of("race.in-pane", titles.get(pane), pane + 1)
                        : titles.get(pane))
                .toList();
    }

    /** Who expanded how much, the least first, and what their paths cost. A search that did not finish is not compared. */
    public static String point(PathResults results) {
        List<Trace> traces = results.traces();
        List<String> names = names(results);
        Predicate<Trace> isStopped = trace -> trace.outcome().gaveUp() || results.hasFailed(trace);
        List<Integer> panes = IntStream.range(0, traces.size())
                .boxed()
                .filter(pane -> !isStopped.test(traces.get(pane)))
                .sorted(Comparator.comparingInt(
                        pane -> traces.get(pane).outcome().expanded()))
                .toList();
        StringJoiner point = new StringJoiner(" ");
        if (!panes.isEmpty()) {
            point.add(compare(
                    panes.stream().map(traces::get).toList(),
                    panes.stream().map(names::get).toList()));
        }
        for (int pane = 0; pane < traces.size(); pane++) {
            Trace trace = traces.get(pane);
            if (isStopped.test(trace)) {
                point.add(Words.of("race.stopped", names.get(pane)));
            } else if (trace.outcome().scanned() > 0) {
                point.add(Words.of(
                        "race.scanned", names.get(pane), trace.outcome().scanned()));
            }
        }
        return point.toString();
    }

    private static String compare(List<Trace> traces, List<String> names) {
        List<Outcome> outcomes = traces.stream().map(Trace::outcome).toList();
        List<String> counts = new ArrayList<>();
        List<String> costs = new ArrayList<>();
        for (int at = 0; at < traces.size(); at++) {
            Outcome outcome = outcomes.get(at);
            counts.add(Words.of(
                    traces.get(at).problem().noun(),
                    at == 0 || names.get(at).matches(".*\\d") ? "race.first" : "race.other",
                    names.get(at),
                    outcome.expanded()));
            costs.add(
                    outcome.found()
                            ? Words.of("race.cost", names.get(at), Cost.format(outcome.cost()))
                            : Words.of("race.no-cost", names.get(at)));
        }
        if (outcomes.stream().noneMatch(Outcome::found)) {
            return Words.of("race.no-path", Words.list(counts));
        }
        if (outcomes.size() < 2 || !outcomes.stream().allMatch(Outcome::found)) {
            return Words.of("race.each", Words.list(counts), Words.list(costs));
        }
        boolean same = outcomes.stream()
                .allMatch(each -> each.cost() == outcomes.get(0).cost());
        List<String> figures =
                outcomes.stream().map(each -> Cost.format(each.cost())).toList();
        return same
                ? Words.of("race.same-cost", Words.list(counts))
                : Words.of("race.costs", Words.list(counts), Words.list(figures));
    }
}
