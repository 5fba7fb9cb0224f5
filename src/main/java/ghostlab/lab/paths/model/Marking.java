package ghostlab.lab.paths.model;

import ghostlab.files.BadInputException;
import ghostlab.files.Progress;
import ghostlab.files.TextFiles;
import ghostlab.kit.words.RulingWords;
import ghostlab.marking.MarkedOrder;
import ghostlab.marking.Order;
import ghostlab.problem.ConfiguredSearch;
import ghostlab.search.marking.Ruling;
import ghostlab.search.marking.TraceMarker;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * How one student's order of expansions did. The order itself is not kept, as a class's may not fit in memory.
 *
 * @param steps the tiles in the file
 * @param wrongStep the first, or 0 if there is none
 * @param form the form of the algorithm that it follows, or follows longest
 * @param mistake the well-known one that it fits, or empty
 * @param notes what was assumed in reading it
 */
public record Marking(
        Path file,
        Result result,
        int steps,
        int wrongStep,
        String reason,
        String form,
        String mistake,
        List<String> notes) {
    public enum Result {
        PASS,
        WRONG,
        UNFINISHED,
        UNREADABLE
    }

    /** Marks files, and the files directly inside folders. One that cannot be read does not stop the rest. */
    public static List<Marking> ofAll(List<Path> paths, List<ConfiguredSearch> forms, Progress progress) {
        forms.forEach(TraceMarker::requireMarkable);
        List<Path> files =
                paths.stream().flatMap(path -> TextFiles.filesAt(path).stream()).toList();
        List<Marking> markings = new ArrayList<>();
        for (Path file : files) {
            progress.reached((double) markings.size() / files.size());
            markings.add(of(file, forms));
        }
        return markings;
    }

    private static Marking of(Path file, List<ConfiguredSearch> forms) {
        try {
            return of(file, Order.read(file, forms.get(0)), forms);
        } catch (BadInputException unreadable) {
            return new Marking(file, Result.UNREADABLE, 0, 0, unreadable.getMessage(), "", "", List.of());
        }
    }

    /** Whether an order would be right if its coordinates were counted in another way. */
    public static boolean fitsOtherCoordinates(Order order, List<ConfiguredSearch> forms) {
        return Mistakes.coordinates(order, forms).isPresent();
    }

    /** An order as it is marked: one that leaves out the start is given it. */
    public static Order completed(Order written, List<ConfiguredSearch> forms) {
        Order completed = MarkedOrder.completed(written, forms);
        return completed.kept() > written.kept() && !fitsOtherCoordinates(written, forms) ? completed : written;
    }

    public static Marking of(Path file, Order written, List<ConfiguredSearch> forms) {
        Order order = completed(written, forms);
        MarkedOrder marked = MarkedOrder.best(order, forms);
        Ruling fault = marked.fault();
        String form = RulingWords.form(marked.form());
        if (fault == null) {
            return new Marking(file, Result.PASS, order.count(), 0, "", form, "", order.notes());
        }
        Result result = fault.kind() == Ruling.Kind.UNFINISHED ? Result.UNFINISHED : Result.WRONG;
        String reason = RulingWords.of(fault, marked.wrongName(), marked.form());
        String mistake = Mistakes.of(order, forms, fault);
        return new Marking(file, result, order.count(), fault.step(), reason, form, mistake, order.notes());
    }
}
