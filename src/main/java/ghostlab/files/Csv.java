package ghostlab.files;

import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/** Reads CSV with named columns, and writes CSV that a spreadsheet reads as it was meant. */
public final class Csv {
    private static final CSVFormat FORMAT =
            CSVFormat.DEFAULT.builder().setRecordSeparator('\n').get();

    public record Row(long line, Map<String, String> cells) {
        public String get(String column) {
            return cells.getOrDefault(column, "");
        }

        /** A cell, parsed. A refusal names the column. */
        public <T> T read(String column, Function<String, T> parser) {
            return BadInputException.naming(column, () -> parser.apply(get(column)));
        }
    }

    private Csv() {}

    /**
     * Hands over a table's rows one at a time, and returns its columns' names in lower case with underscores for
     * spaces. The header is the first row that names a needed column. Titles above it and empty rows are passed over.
     */
    public static List<String> read(Path file, List<String> needed, Consumer<Row> rows) {
        List<String> columns = List.of();
        try (CSVParser parser = CSVParser.parse(
                TextFiles.read(file),
                FORMAT.builder().setIgnoreSurroundingSpaces(true).get())) {
            for (CSVRecord record : parser) {
                List<String> cells = record.stream()
                        .map(cell -> cell.replace('\u00A0', ' ').strip())
                        .toList();
                if (columns.isEmpty()) {
                    List<String> names = cells.stream()
                            .map(cell -> cell.toLowerCase(Locale.ROOT).replaceAll("[ -]", "_"))
                            .toList();
                    columns = Collections.disjoint(names, needed)
                            ? columns
                            : requireColumns(file, parser.getCurrentLineNumber(), names, needed);
                } else if (!cells.stream().allMatch(String::isEmpty)) {
                    rows.accept(row(file, parser.getCurrentLineNumber(), columns, cells));
                }
            }
        } catch (IOException | UncheckedIOException failure) {
            throw new BadInputException(
                    file + ": a quotation mark is out of place: "
                            + Objects.requireNonNullElse(failure.getCause(), failure)
                                    .getMessage(),
                    failure);
        }
        if (columns.isEmpty()) {
            throw new BadInputException(file
                    + ": no header row was found. It needs these names with commas, not semicolons or tabs, between them: "
                    + String.join(",", needed));
        }
        return columns.stream().filter(name -> !name.isEmpty()).distinct().toList();
    }

    private static List<String> requireColumns(Path file, long line, List<String> names, List<String> needed) {
        for (String name : needed) {
            if (Collections.frequency(names, name) != 1) {
                throw BadInputException.atLine(
                        file.toString(),
                        (int) line,
                        "the column " + name + (names.contains(name) ? " is there twice" : " is missing"));
            }
        }
        return names;
    }

    private static Row row(Path file, long line, List<String> columns, List<String> cells) {
        if (cells.stream().skip(columns.size()).anyMatch(cell -> !cell.isEmpty())) {
            throw BadInputException.atLine(
                    file.toString(), (int) line, "this row has more cells than the header's " + columns.size());
        }
        Map<String, String> named = new HashMap<>();
        for (int column = 0; column < Math.min(columns.size(), cells.size()); column++) {
            named.putIfAbsent(columns.get(column), cells.get(column));
        }
        return new Row(line, named);
    }

    public static void write(
            Appendable out, List<String> columns, Iterable<? extends List<? extends @Nullable Object>> rows) {
        writeRow(out, columns);
        rows.forEach(row -> writeRow(out, row));
    }

    public static void writeRow(Appendable out, List<? extends @Nullable Object> row) {
        try {
            FORMAT.printRecord(out, row.stream().map(Csv::inert).toArray());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Saves with a byte-order mark, without which Excel misreads every letter beyond ASCII. */
    public static void save(
            Path file, List<String> columns, Iterable<? extends List<? extends @Nullable Object>> rows) {
        SafeFiles.save(file, bytes -> {
            Writer text = new OutputStreamWriter(bytes, StandardCharsets.UTF_8).append('\uFEFF');
            try {
                write(text, columns, rows);
            } catch (UncheckedIOException failure) {
                throw failure.getCause();
            }
            text.flush();
        });
    }

    /** A spreadsheet would run text that starts like a formula; a leading apostrophe keeps it text. */
    private static @Nullable Object inert(@Nullable Object cell) {
        return cell instanceof String text && !text.isEmpty() && "=+-@\t\r".indexOf(text.charAt(0)) >= 0
                ? "'" + text
                : cell;
    }
}
