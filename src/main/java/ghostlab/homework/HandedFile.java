package ghostlab.homework;

import ghostlab.explain.Words;
import ghostlab.files.BadInputException;
import ghostlab.files.ProgramFile;
import ghostlab.marking.DocumentText;
import ghostlab.marking.MarkedOrder;
import ghostlab.marking.Order;
import ghostlab.problem.ConfiguredSearch;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One file, read once. A homework's problems all have the same nodes or the same size, so it can be held against any of them.
 *
 * @param readings the orders that it may mean, the likeliest first
 * @param isPlain whether it can mean only the first
 * @param doubt why a person should look at it if it is not correct; empty if it is surely no answer, or is plain
 */
record HandedFile(Path path, List<Order> readings, boolean isPlain, String doubt) {
    private static final int MOST_STEPS = 200;
    private static final int MOST_CHARACTERS = 200_000;

    /** {@code name} is what messages call it. */
    static HandedFile read(Path path, String name, Homework.Kind kind, ConfiguredSearch anyProblem) {
        String text;
        try {
            text = DocumentText.read(path);
        } catch (BadInputException unreadable) {
            return new HandedFile(
                    path, List.of(), false, unreadable.getMessage().replace(path.toString(), name) + ".");
        }
        if (text.length() > MOST_CHARACTERS) {
            return new HandedFile(path, List.of(), false, Words.of("homework.too-long", name));
        }
        PlainList finder = new PlainList(kind);
        Optional<Order> plain = finder.in(text).flatMap(list -> parse(list, anyProblem));
        Optional<Order> likely = parse(text, anyProblem);
        boolean isCode = ProgramFile.isOne(name);
        // A header such as "row, col" changes what tiles mean.
        boolean isPlain = plain.isPresent()
                && !isCode
                && (kind == Homework.Kind.GRAPH
                        || likely.map(order -> Arrays.equals(
                                        order.places(), plain.get().places()))
                                .orElse(true));
        boolean isNoAnswer = isCode || (plain.isEmpty() && finder.isNoAnswer(text));
        return new HandedFile(
                path,
                Stream.concat(plain.stream(), likely.stream()).toList(),
                isPlain,
                isPlain || isNoAnswer ? "" : Words.of("homework.unclear", name));
    }

    private static Optional<Order> parse(String text, ConfiguredSearch problem) {
        try {
            return Optional.of(Order.parse("", text, problem, MOST_STEPS));
        } catch (BadInputException noOrder) {
            return Optional.empty();
        }
    }

    /** A wrong text does not pass by chance, so any reading that passes is the one that was meant. */
    Optional<Order> correctFor(List<ConfiguredSearch> forms) {
        return readings.stream()
                .map(order -> MarkedOrder.completed(order.in(forms.get(0).instance()), forms))
                .filter(order -> MarkedOrder.best(order, forms).passes())
                .findFirst();
    }
}
