package ghostlab.render.diagram;

import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Gives each node of a forest a span of columns, with folded branches left out. A parent is numbered before its children. */
final class TreeLayout {
    private final BitSet hidden = new BitSet();
    private final int[] descendants;

    /** For each node, the columns that it and what shows below it take, and the first of them. */
    private final int[] columns;

    private final int[] firstColumns;
    private int allColumns;

    /** {@code parentOf} gives -1 for a root. */
    TreeLayout(int size, IntUnaryOperator parentOf, IntPredicate isFolded) {
        descendants = new int[size];
        columns = new int[size];
        firstColumns = new int[size];
        for (int node = 0; node < size; node++) {
            int parent = parentOf.applyAsInt(node);
            hidden.set(node, parent >= 0 && (hidden.get(parent) || isFolded.test(parent)));
        }
        for (int node = size - 1; node >= 0; node--) {
            int parent = parentOf.applyAsInt(node);
            columns[node] = hidden.get(node) ? 0 : Math.max(1, columns[node]);
            if (parent >= 0) {
                columns[parent] += columns[node];
                descendants[parent] += descendants[node] + 1;
            }
        }
        int[] nextFree = new int[size];
        for (int node = 0; node < size; node++) {
            int parent = parentOf.applyAsInt(node);
            if (parent < 0) {
                firstColumns[node] = allColumns;
                allColumns += columns[node];
            } else {
                firstColumns[node] = nextFree[parent];
                nextFree[parent] += columns[node];
            }
            nextFree[node] = firstColumns[node];
        }
    }

    IntStream shown() {
        return IntStream.range(0, columns.length).filter(node -> !hidden.get(node));
    }

    /** A node's middle, in columns from the left edge. */
    double middle(int node) {
        return firstColumns[node] + columns[node] / 2.0;
    }

    int descendants(int node) {
        return descendants[node];
    }

    int span(int node) {
        return columns[node];
    }

    int columns() {
        return allColumns;
    }
}
