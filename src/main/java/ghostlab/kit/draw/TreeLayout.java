package ghostlab.kit.draw;

import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Gives each node of a forest a span of columns, with folded branches left out. A parent is numbered before its children. */
public final class TreeLayout {
    private final BitSet hidden = new BitSet();
    private final int[] descendants;

    /** For each node, the columns that it and what shows below it take, and the first of them. */
    private final int[] columns;

    private final int[] firstColumns;
    private final double[] middles;
    private int allColumns;

    /** {@code parentOf} gives -1 for a root. */
    public TreeLayout(int size, IntUnaryOperator parentOf, IntPredicate isFolded) {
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
        middles = new double[size];
        placeOverChildren(parentOf);
    }

    /** A parent stands halfway between its first and last child, which keeps a short branch near a long sibling. */
    private void placeOverChildren(IntUnaryOperator parentOf) {
        double[] firstChild = new double[middles.length];
        double[] lastChild = new double[middles.length];
        for (int node = hidden.previousClearBit(middles.length - 1);
                node >= 0;
                node = hidden.previousClearBit(node - 1)) {
            middles[node] = lastChild[node] == 0 ? firstColumns[node] + 0.5 : (firstChild[node] + lastChild[node]) / 2;
            int parent = parentOf.applyAsInt(node);
            if (parent >= 0) {
                firstChild[parent] = middles[node];
                lastChild[parent] = Math.max(lastChild[parent], middles[node]);
            }
        }
    }

    public IntStream shown() {
        return IntStream.range(0, columns.length).filter(node -> !hidden.get(node));
    }

    /** A node's middle, in columns from the left edge. */
    public double middle(int node) {
        return middles[node];
    }

    public int descendants(int node) {
        return descendants[node];
    }

    /** The columns that something centred on a node can take without leaving its span. */
    public double span(int node) {
        return 2 * Math.min(middles[node] - firstColumns[node], firstColumns[node] + columns[node] - middles[node]);
    }

    public int columns() {
        return allColumns;
    }
}
