package ghostlab.lesson.format;

import ghostlab.files.BadInputException;
import ghostlab.files.KeyedLine;
import ghostlab.files.Names;
import ghostlab.kit.scene.FigureValue;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Something that a lesson says about a scene, which the engine can check.
 *
 * @param where the file and line
 * @param other a value, or another figure's name after an equals sign
 */
public record Claim(String where, String figure, String relation, String other) {

    private static final Pattern EXPECTATION = Pattern.compile("(\\S+?)\\s*(!=|<=|>=|=|<|>)\\s*(\\S.*)");

    private static final Pattern FIGURE = Pattern.compile("(\\w+\\.)+[A-Za-z]\\S*");

    /** Reads a line such as {@code expect: 2.expanded < 1.expanded}. */
    static Claim of(KeyedLine line) {
        Matcher parts = EXPECTATION.matcher(line.value());
        if (!parts.matches()) {
            throw line.refuse("write it as 'expect: 2.expanded < 1.expanded' or 'expect: blinky.mode = Chase'");
        }
        return new Claim(
                line.where(),
                parts.group(1),
                parts.group(2),
                (FIGURE.matcher(parts.group(3)).matches() ? "=" : "") + parts.group(3));
    }

    /** What is wrong with it, if anything, given the value of each figure by its name. */
    public Optional<String> problem(UnaryOperator<String> figures) {
        return BadInputException.naming(where, () -> {
            String actual = figures.apply(figure);
            String stated = other.startsWith("=") ? figures.apply(other.substring(1)) : other;
            if (holds(actual, stated)) {
                return Optional.empty();
            }
            String said = relation.equals("=")
                    ? "the lesson says " + Names.quote(stated)
                    : "the lesson expects " + relation + " " + Names.quote(stated);
            return Optional.of(where + ": " + said + ", but " + figure + " is "
                    + FigureValue.parse(actual).map(FigureValue::shown).orElse(actual));
        });
    }

    private boolean holds(String actual, String stated) {
        Optional<Integer> order = FigureValue.parse(actual)
                .flatMap(left -> FigureValue.parse(stated)
                        .map(right -> other.startsWith("=")
                                ? left.exact().compareTo(right.exact())
                                : left.compareToStated(right)));
        boolean same = order.map(sign -> sign == 0).orElseGet(() -> bare(actual).equals(bare(stated)));
        return switch (relation) {
            case "=" -> same;
            case "!=" -> !same;
            default ->
                order.filter(sign -> relation.contains(sign < 0 ? "<" : sign > 0 ? ">" : "="))
                        .isPresent();
        };
    }

    /** Case, spaces, brackets and the kind of minus sign make no difference to a tile or a word. */
    private static String bare(String text) {
        return text.replaceAll("[\\h()]", "").replace('\u2212', '-').toLowerCase(Locale.ROOT);
    }
}
