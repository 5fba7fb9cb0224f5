package ghostlab.files;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes a table as a {@code tabular}, which needs no package. Whatever is in a cell stays text. */
public final class Latex {
    public static final String END = "\\hline\n\\end{tabular}\n";

    /** In characters. A column with a longer cell wraps. */
    private static final int WIDEST_UNWRAPPED = 30;

    /** About so many characters fit across a page, and a gap between columns takes two. */
    private static final double LINE = 72;

    private Latex() {}

    /** {@code widths} are those of each column's longest cell. */
    public static String begin(List<String> columns, int[] widths, boolean[] numeric) {
        long wrapped =
                IntStream.of(widths).filter(width -> width > WIDEST_UNWRAPPED).count();
        int taken = IntStream.of(widths)
                .map(width -> 2 + (width > WIDEST_UNWRAPPED ? 0 : width))
                .sum();
        double share = Math.max(0.15, (1 - taken / LINE) / Math.max(1, wrapped));
        String wrapping = String.format(Locale.ROOT, "p{%.2f\\linewidth}", share);
        String layout = IntStream.range(0, widths.length)
                .mapToObj(at -> widths[at] > WIDEST_UNWRAPPED ? wrapping : numeric[at] ? "r" : "l")
                .collect(Collectors.joining());
        return "\\begin{tabular}{" + layout + "}\n\\hline\n" + row(columns) + "\\hline\n";
    }

    public static String row(List<? extends @Nullable Object> cells) {
        String row = cells.stream()
                .map(cell -> cell == null ? "" : escape(cell.toString()))
                .collect(Collectors.joining(" & "));
        // Either would be read as an option of the line break before it.
        return (row.stripLeading().startsWith("[") || row.stripLeading().startsWith("*") ? "{}" : "") + row + " \\\\\n";
    }

    /** A whole table whose first column counts its rows. */
    public static String table(List<String> columns, List<List<String>> rows) {
        int[] widths = IntStream.range(0, columns.size())
                .map(at -> rows.stream()
                        .mapToInt(row -> row.get(at).length())
                        .reduce(columns.get(at).length(), Math::max))
                .toArray();
        boolean[] numeric = new boolean[widths.length];
        numeric[0] = true;
        return begin(columns, widths, numeric) + rows.stream().map(Latex::row).collect(Collectors.joining()) + END;
    }

    public static String escape(String text) {
        return text.codePoints()
                .mapToObj(Latex::escape)
                .collect(Collectors.joining())
                .replaceAll("([-',])(?=\\1)", "$1{}");
    }

    private static String escape(int letter) {
        return switch (letter) {
            case '&', '%', '$', '#', '_', '{', '}' -> "\\" + Character.toString(letter);
            case '\\' -> "\\textbackslash{}";
            case '~' -> "\\textasciitilde{}";
            case '^' -> "\\textasciicircum{}";
            case '`' -> "\\textasciigrave{}";
            case '<' -> "\\textless{}";
            case '>' -> "\\textgreater{}";
            case '|' -> "\\textbar{}";
            // pdfLaTeX knows these, which our own tables use, only as mathematics.
            case '−' -> "$-$";
            case '∞' -> "$\\infty$";
            case '≤' -> "$\\le$";
            case '≥' -> "$\\ge$";
            case '≈' -> "$\\approx$";
            default -> Character.isISOControl(letter) ? " " : Character.toString(letter);
        };
    }
}
