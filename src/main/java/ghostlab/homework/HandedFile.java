package ghostlab.homework;

import ghostlab.files.BadInputException;
import ghostlab.files.ProgramFile;
import ghostlab.kit.words.Words;
import ghostlab.marking.DocumentText;
import ghostlab.marking.MarkedOrder;
import ghostlab.marking.Order;
import ghostlab.problem.ConfiguredSearch;
import ghostlab.search.Algorithm;
import ghostlab.search.loop.Searcher;
import ghostlab.search.trace.Trace;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One file, read once. A homework's problems all have the same nodes or the same size, so it can be held against any of them.
 *
 * @param readings the orders that it may mean, the likeliest first
 * @param isUnambiguous whether it can mean only the first
 * @param doubt why a person should look at it if it is not correct; empty if it is surely no answer, or is plain
 */
record HandedFile(Path path, List<Order> readings, boolean isUnambiguous, String doubt) {
    private static final Pattern HEDGE = Pattern.compile("(?:\\d\\)?|\\b[A-Z]) (?:or|OR) (?:\\(?\\d+, ?\\d|[A-Z]\\b)");
    private static final int MOST_STEPS = 200;
    private static final int MOST_CHARACTERS = 200_000;

    /** {@code name} is what messages call it. */
    static HandedFile read(Path path, String name, Homework.Kind kind, ConfiguredSearch anyProblem) {
        String text;
        try {
            text = DocumentText.read(path);
        } catch (BadInputException unreadable) {
            return unread(path, unreadable.getMessage().replace(path.toString(), name) + ".");
        }
        if (text.isBlank() || text.length() > MOST_CHARACTERS) {
            return unread(path, Words.of(text.isBlank() ? "homework.empty" : "homework.too-long", name));
        }
        if (HEDGE.matcher(text).find()) {
            return unread(path, Words.of("homework.hedged", name));
        }
        PlainList finder = new PlainList(kind);
        Optional<Order> plain = finder.in(text).flatMap(list -> parse(list, anyProblem));
        Optional<Order> likely = parse(text, anyProblem);
        Optional<Order> onlyList = finder.onlyListIn(text).flatMap(list -> parse(list, anyProblem));
        boolean isCode = ProgramFile.isOne(name);
        // A header such as "row, col" changes what tiles mean.
        boolean isUnambiguous = plain.isPresent()
                && !isCode
                && (kind == Homework.Kind.GRAPH
                        || likely.isEmpty()
                        || Arrays.equals(likely.get().places(), plain.get().places()));
        String outsideCode = isCode ? "code\n" + text.replaceAll("(?m)^(?!\\s*(#|//)).*", "") : text;
        boolean isNoAnswer = (isCode || plain.isEmpty()) && finder.isNoAnswer(outsideCode);
        String doubt = isUnambiguous || isNoAnswer ? "" : Words.of("homework.unclear", name);
        Stream<Order> readings = Stream.of(plain, likely, onlyList).flatMap(Optional::stream);
        return new HandedFile(path, readings.toList(), isUnambiguous, doubt);
    }

    private static HandedFile unread(Path path, String doubt) {
        return new HandedFile(path, List.of(), false, doubt);
    }

    private static Optional<Order> parse(String text, ConfiguredSearch problem) {
        AtomicBoolean hasRival = new AtomicBoolean();
        try {
            return Optional.of(Order.parse("", text, problem, MOST_STEPS, () -> hasRival.set(true)))
                    .filter(order -> !hasRival.get());
        } catch (BadInputException noOrder) {
            return Optional.empty();
        }
    }

    /** A wrong text does not pass by chance, so any reading that passes is the one that was meant. */
    Optional<Order> correctFor(List<ConfiguredSearch> forms) {
        return readings.stream()
                .map(order -> MarkedOrder.completed(order.in(forms.get(0).instance()), forms))
                .filter(order -> MarkedOrder.best(order, forms).passes() && showsWork(order, forms.get(0)))
                .findFirst();
    }

    /** With neighbours taken in any order, every route to the goal is some DFS. A route alone shows no search. */
    private static boolean showsWork(Order order, ConfiguredSearch sheet) {
        int[] places = order.places();
        boolean isOneRoute = IntStream.range(1, places.length)
                .allMatch(at -> Stream.of(sheet.problem().moves(places[at - 1]))
                        .anyMatch(move -> move.from(places[at - 1]) == places[at]));
        return departure(order, sheet) < 0 || (!isOneRoute && sheet.strategy().algorithm() != Algorithm.DFS);
    }

    /** The first step, from 0, at which an order is not the sheet's own, or -1. It may leave out the goal. */
    static int departure(Order order, ConfiguredSearch sheet) {
        Trace key = new Searcher().trace(sheet);
        int[] wanted = IntStream.rangeClosed(0, key.expansions())
                .map(key::stateTakenBy)
                .toArray();
        int step = Arrays.mismatch(order.places(), wanted);
        return step == order.kept() && step == key.expansions() ? -1 : step;
    }
}
