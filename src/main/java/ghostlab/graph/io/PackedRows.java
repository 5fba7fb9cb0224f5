package ghostlab.graph.io;

import ghostlab.files.TextTable;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;

/** Rows of cells, kept as one run of text. A million short rows take 25 MB in this way, and 220 MB as lists of strings. */
final class PackedRows extends AbstractList<TextTable.Row> implements RandomAccess {
    private static final String BETWEEN_CELLS = "\t";

    private final StringBuilder cells = new StringBuilder();
    private int[] ends = new int[64];
    private int[] lines = new int[64];
    private int size;

    @Override
    public boolean add(TextTable.Row row) {
        if (size == ends.length) {
            ends = Arrays.copyOf(ends, 2 * size);
            lines = Arrays.copyOf(lines, 2 * size);
        }
        row.cells()
                .forEach(cell -> cells.append(cell.replace(BETWEEN_CELLS, " ")).append(BETWEEN_CELLS));
        ends[size] = cells.length();
        lines[size++] = row.line();
        return true;
    }

    @Override
    public TextTable.Row get(int index) {
        Objects.checkIndex(index, size);
        String row = cells.substring(index == 0 ? 0 : ends[index - 1], ends[index] - 1);
        return new TextTable.Row(lines[index], List.of(row.split(BETWEEN_CELLS, -1)));
    }

    @Override
    public int size() {
        return size;
    }
}
