package ghostlab.graph;

import ghostlab.files.BadInputException;
import ghostlab.files.Names;
import ghostlab.search.Cost;
import ghostlab.search.Move;
import java.math.BigDecimal;
import java.text.CollationKey;
import java.text.Collator;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An unchanging weighted graph with named vertices. */
public final class Graph {
    public static final int MAX_VERTICES = 200_000;
    public static final int MAX_EDGES = 1_000_000;
    public static final int MAX_NAME = 60;
    public static final int MOST_VERTICES_DRAWN = 1000;
    public static final int MOST_EDGES_DRAWN = 3000;

    public static final String TOO_LARGE = "past the limit of 200,000 nodes and 1,000,000 edges for a graph";

    private static final Pattern THOUSANDS = Pattern.compile("[1-9]\\d{0,2},\\d{3}");
    private static final BigDecimal MAX_COST = BigDecimal.valueOf(10_000_000);

    /** No path can then overflow a long. */
    private static final double MAX_TOTAL = 2e11 * Cost.STEP;

    private static final Pattern NUMBER =
            Pattern.compile("[-+]?(\\d{1,18}\\.?\\d{0,20}|\\.\\d{1,20})([eE][-+]?\\d{1,2})?");

    private final List<Vertex> vertices;
    private final List<Edge> edges;
    private final boolean directed;
    private final boolean hasH;
    private final Map<String, Integer> numbers = new HashMap<>();
    final long[] estimates;
    final Move[][] moves;
    private int @Nullable [] nameRanks;
    private Move @Nullable [][] movesBack;

    public Graph(List<Vertex> vertices, List<Edge> edges, boolean directed, boolean hasH) {
        this.vertices = List.copyOf(vertices);
        this.edges = edges instanceof PackedEdges ? edges : new PackedEdges(edges);
        this.directed = directed;
        this.hasH = hasH;
        requireSize(vertices.size(), edges.size());
        if (edges.stream().mapToDouble(Edge::cost).sum() > MAX_TOTAL) {
            throw new BadInputException("the costs add up to more than the limit of 200,000,000,000");
        }
        for (Vertex vertex : vertices) {
            if (numbers.put(vertex.name(), numbers.size()) != null) {
                throw new BadInputException("there is a node called " + Names.quote(vertex.name()) + " already");
            }
        }
        estimates = vertices.stream().mapToLong(Vertex::h).toArray();
        moves = Adjacency.of(vertices.size(), edges, true, !directed);
    }

    public static void requireSize(int vertices, int edges) {
        if (vertices > MAX_VERTICES || edges > MAX_EDGES) {
            throw new BadInputException(TOO_LARGE);
        }
    }

    /** A name as it is kept: on one line, and with its accents in one form whichever keyboard typed them. */
    public static String parseName(String text) {
        String name = Normalizer.normalize(text, Normalizer.Form.NFC)
                .replaceAll("[\\s\\h\\p{Cc}]+", " ")
                .strip();
        if (name.isEmpty() || name.length() > MAX_NAME) {
            throw new BadInputException(
                    "a node's name has 1 to " + MAX_NAME + " characters, and " + Names.quote(name) + " does not");
        }
        return name;
    }

    public static boolean isNumber(String text) {
        return NUMBER.matcher(plain(text)).matches();
    }

    /** For text that {@link #isNumber} has passed. */
    public static double parseNumber(String text) {
        return Double.parseDouble(plain(text));
    }

    private static String plain(String number) {
        return number.strip().replace(',', '.').replace('\u2212', '-');
    }

    /** Reads a cost or an h, with a point or a comma before its decimals. {@code what} says which, for a refusal. */
    public static long parseCost(String text, String what) {
        if (!isNumber(text)) {
            throw new BadInputException(what + " " + Names.quote(text) + " is not a number");
        }
        if (THOUSANDS.matcher(text.strip()).matches()) {
            throw new BadInputException(what + " " + Names.quote(text)
                    + " could be read in two ways; write thousands with no comma, and decimals with a point");
        }
        BigDecimal value = new BigDecimal(plain(text));
        if (value.signum() < 0) {
            throw new BadInputException(
                    what + " " + text.strip() + " is negative, and these algorithms need costs of 0 or more");
        }
        if (value.compareTo(MAX_COST) > 0) {
            throw new BadInputException(what + " " + text.strip() + " is past the limit of 10,000,000");
        }
        return Cost.of(value);
    }

    public List<Vertex> vertices() {
        return vertices;
    }

    public List<Edge> edges() {
        return edges;
    }

    public boolean isDirected() {
        return directed;
    }

    /** Whether the vertices have estimates. */
    public boolean hasH() {
        return hasH;
    }

    public int size() {
        return vertices.size();
    }

    public Vertex vertex(int number) {
        return vertices.get(number);
    }

    public String name(int vertex) {
        return vertex(vertex).name();
    }

    public boolean isDrawable() {
        return size() <= MOST_VERTICES_DRAWN && edges.size() <= MOST_EDGES_DRAWN;
    }

    /** The vertex with exactly this name, or -1. */
    public int numberOf(String name) {
        return numbers.getOrDefault(name, -1);
    }

    /** The same, or else the only one whose name differs just in letter case. */
    public int find(String name) {
        String wanted = Normalizer.normalize(name.strip(), Normalizer.Form.NFC);
        if (numbers.containsKey(wanted)) {
            return numberOf(wanted);
        }
        int[] alike = IntStream.range(0, size())
                .filter(vertex -> name(vertex).equalsIgnoreCase(wanted))
                .limit(2)
                .toArray();
        return alike.length == 1 ? alike[0] : -1;
    }

    public int require(String name) {
        int vertex = find(name);
        if (vertex < 0) {
            String some = vertices.stream().limit(8).map(Vertex::name).collect(Collectors.joining(", "));
            throw new BadInputException("there is no node called " + Names.quote(name.strip()) + "; the graph has "
                    + some + (size() > 8 ? " and " + (size() - 8) + " more" : ""));
        }
        return vertex;
    }

    /** Names with commas between them. A name may have a comma of its own. */
    public List<Integer> requireAll(String names) {
        List<String> parts = List.of(names.split(",", -1));
        Set<Integer> found = new LinkedHashSet<>();
        for (int from = 0; from < parts.size(); ) {
            int to = Math.min(parts.size(), from + 4);
            while (to > from + 1
                    && numberOf(String.join(",", parts.subList(from, to)).strip()) < 0) {
                to--;
            }
            found.add(require(String.join(",", parts.subList(from, to))));
            from = to;
        }
        return List.copyOf(found);
    }

    /** For each vertex, the moves against the edges that lead to it. */
    synchronized Move[][] movesBack() {
        if (movesBack == null) {
            movesBack = directed ? Adjacency.of(size(), edges, false, true) : moves;
        }
        return movesBack;
    }

    /** For each vertex, its place in alphabetical order. Names that are whole numbers come first, by their value. */
    synchronized int[] nameRanks() {
        if (nameRanks == null) {
            Collator alphabet = Collator.getInstance(Locale.ENGLISH);
            List<CollationKey> keys = vertices.stream()
                    .map(vertex -> alphabet.getCollationKey(vertex.name()))
                    .toList();
            long[] values = vertices.stream()
                    .map(Vertex::name)
                    .mapToLong(name -> name.matches("\\d{1,18}") ? Long.parseLong(name) : Long.MAX_VALUE)
                    .toArray();
            List<Integer> sorted = IntStream.range(0, size())
                    .boxed()
                    .sorted(Comparator.<Integer>comparingLong(vertex -> values[vertex])
                            .thenComparing(keys::get))
                    .toList();
            int[] ranks = new int[size()];
            IntStream.range(0, size()).forEach(rank -> ranks[sorted.get(rank)] = rank);
            nameRanks = ranks;
        }
        return nameRanks;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other == this
                || (other instanceof Graph graph
                        && directed == graph.directed
                        && hasH == graph.hasH
                        && vertices.equals(graph.vertices)
                        && edges.equals(graph.edges));
    }

    @Override
    public int hashCode() {
        return Objects.hash(vertices, edges);
    }
}
