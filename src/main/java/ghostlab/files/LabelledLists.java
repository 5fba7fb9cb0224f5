package ghostlab.files;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What a student's program printed, sorted by the words in front of it. One of the lists is the order of expansions, and the
 * others are such things as the path, the frontier and a summary.
 */
public final class LabelledLists<T> {
    private static final Pattern NOT_LETTERS = Pattern.compile("\\P{L}+");
    private static final Pattern NOT_THE_ORDER = Pattern.compile(
            "push|\\badd|enqueu|neighbo|skip|already|successor|generat|child|path|solution|route|found|total|cost");

    /** Words that announce the order, the surest first. A list with no words comes after these. */
    private static final List<Pattern> ORDER_WORDS = Stream.of(
                    "expand|expans", "\\bpop|dequeu|current|\\btak|order", "visit|explor|closed|process|step")
            .map(Pattern::compile)
            .toList();

    private static final Pattern OTHER_LISTS =
            Pattern.compile("frontier|fringe|open|queue|stack|heap|start|goal|end|target|size");
    private static final int MOST_LISTS = 40;

    /**
     * The likeliest list.
     *
     * @param items up to the number that was asked for
     * @param count all that there were
     * @param notes what was passed over
     * @param hasRival whether another list could be the order too, such as a second try
     */
    public record Chosen<T>(List<T> items, int count, List<String> notes, boolean hasRival) {}

    private static final class Group<T> {
        final String label;
        final List<T> items = new ArrayList<>();
        int count;

        Group(String label) {
            this.label = label;
        }

        /** The lower, the likelier it is that this is the order. */
        int rank() {
            int byWords = IntStream.range(0, ORDER_WORDS.size())
                    .filter(at -> ORDER_WORDS.get(at).matcher(label).find())
                    .findFirst()
                    .orElse(OTHER_LISTS.matcher(label).find() ? 10 : ORDER_WORDS.size() + (label.isEmpty() ? 0 : 1));
            return (NOT_THE_ORDER.matcher(label).find() ? 10 : byWords) + (count == 1 ? 5 : 0);
        }

        String describe() {
            return label.isEmpty() ? "with no label" : "after " + Names.quote(label);
        }
    }

    private final String source;
    private final String noun;
    private final int most;
    private final Map<String, Group<T>> groups = new LinkedHashMap<>();

    /** Only the first so many of each list are kept, since a program that never stopped prints millions. */
    public LabelledLists(String source, String noun, int most) {
        this.source = source;
        this.noun = noun;
        this.most = most;
    }

    public static String labelOf(String words) {
        String letters = NOT_LETTERS.matcher(Names.shortened(words, 60)).replaceAll(" ");
        String label = letters.strip().toLowerCase(Locale.ROOT);
        return label.replaceFirst("\\b(java awt )?point$", "").strip();
    }

    /** Whether a word is one that programs put in front of a list. */
    public static boolean announcesList(String word) {
        String label = labelOf(word);
        return Stream.concat(ORDER_WORDS.stream(), Stream.of(NOT_THE_ORDER, OTHER_LISTS))
                .anyMatch(words -> words.matcher(label).lookingAt());
    }

    public void add(String label, T item, int line) {
        if (groups.size() == MOST_LISTS && !groups.containsKey(label)) {
            throw BadInputException.atLine(
                    source,
                    line,
                    "too many kinds of line have " + noun + "s in them; print just the order, a " + noun
                            + " to a line");
        }
        Group<T> group = groups.computeIfAbsent(label, Group::new);
        if (group.count++ < most) {
            group.items.add(item);
        }
    }

    /** {@code advice} says how to write the order, if there is none. */
    public Chosen<T> order(String advice) {
        Group<T> order = groups.values().stream()
                .min(Comparator.comparingInt(Group::rank))
                .orElseThrow(() -> new BadInputException(source + ": no " + noun + "s; " + advice));
        List<Group<T>> others = new ArrayList<>(groups.values());
        others.remove(order);
        String skipped = others.stream().map(Group::describe).collect(Collectors.joining(" or "));
        String note = "the " + noun + "s " + order.describe() + " are taken as the order, and not those " + skipped;
        boolean hasRival = others.stream()
                .anyMatch(other -> other.count > 2 && other.rank() < 10 && !other.items.equals(order.items));
        return new Chosen<>(order.items, order.count, others.isEmpty() ? List.of() : List.of(note), hasRival);
    }
}
