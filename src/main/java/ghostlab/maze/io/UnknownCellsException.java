package ghostlab.maze.io;

import ghostlab.files.BadInputException;
import ghostlab.files.Names;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A maze in an alphabet that we will not guess at. */
public final class UnknownCellsException extends BadInputException {
    private static final int MOST_NAMED = 12;

    private final List<String> unknown;
    private final Legend assumed;

    UnknownCellsException(String where, List<String> unknown, Legend assumed) {
        super(where + ": unknown " + (unknown.stream().allMatch(code -> code.length() == 1) ? "character" : "code")
                + (unknown.size() == 1 ? " " : "s ")
                + unknown.stream()
                        .limit(MOST_NAMED)
                        .map(UnknownCellsException::describe)
                        .collect(Collectors.joining(" "))
                + (unknown.size() > MOST_NAMED ? " and more. " : ". ") + advice(unknown, assumed));
        this.unknown = unknown;
        this.assumed = assumed;
    }

    /** In the order they first appear. */
    public List<String> unknown() {
        return unknown;
    }

    /** What the maze's other cells would be taken for. */
    public Legend assumed() {
        return assumed;
    }

    private static String advice(List<String> unknown, Legend assumed) {
        if (unknown.containsAll(List.of("0", "1"))) {
            return "Either 0 or 1 could be the wall, so say what each means: --legend 1=wall,0=floor or --legend 0=wall,1=floor"
                    + (unknown.size() > 2 ? ", and add the others in the same way" : "");
        }
        String others = assumed.meanings().entrySet().stream()
                .filter(entry -> !entry.getKey().equals(" "))
                .map(entry -> entry.getKey() + "=" + Names.of(entry.getValue()))
                .collect(Collectors.joining(","));
        return "If each stands for one tile, say which with --legend CELL=MEANING,... The meanings are "
                + Stream.of(Meaning.values()).map(Names::of).collect(Collectors.joining(", "))
                + (others.isEmpty() ? "" : ". Unless you say otherwise, " + others);
    }

    private static String describe(String code) {
        char first = code.charAt(0);
        return Names.quote(code)
                + (code.length() > 1 || (first > ' ' && first < 127)
                        ? ""
                        : String.format(Locale.ROOT, " (U+%04X)", (int) first));
    }
}
