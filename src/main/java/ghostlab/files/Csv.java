package ghostlab.files;

import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;

/** Writes CSV that a spreadsheet reads as it was meant. */
public final class Csv {
    private static final CSVFormat FORMAT =
            CSVFormat.DEFAULT.builder().setRecordSeparator('\n').get();

    private Csv() {}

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
