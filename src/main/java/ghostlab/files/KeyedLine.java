package ghostlab.files;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;

/** A line of the form {@code key: value}, of which lineups and lessons' scenes are made. The key is in lower case. */
public record KeyedLine(String source, int number, String key, String value) {
    private static final int MAX_LINES = 2000;
    private static final int MAX_LENGTH = 2000;

    /** Blank lines are passed over, and so are comments: a # that begins a line or has a space on each side. */
    public static List<KeyedLine> parseAll(String source, String text, int firstNumber) {
        List<KeyedLine> lines = new ArrayList<>();
        int number = firstNumber;
        for (String raw : (Iterable<String>) text.lines()::iterator) {
            if (raw.length() > MAX_LENGTH || number - firstNumber >= MAX_LINES) {
                throw BadInputException.atLine(
                        source, number, "past the limit of " + MAX_LINES + " lines of " + MAX_LENGTH + " characters");
            }
            String line = raw.replace('\u00A0', ' ')
                    .replaceFirst("^\\s*#.*|\\s#(\\s.*)?$", "")
                    .strip();
            int colon = line.indexOf(':');
            if (colon > 0) {
                String key =
                        line.substring(0, colon).strip().replaceAll("\\s+", " ").toLowerCase(Locale.ROOT);
                String value = line.substring(colon + 1).strip();
                lines.add(new KeyedLine(source, number, key, value));
            } else if (!line.isEmpty()) {
                throw BadInputException.atLine(
                        source,
                        number,
                        Names.quote(line) + " is not of the form 'key: value'; a comment begins with #");
            }
            number++;
        }
        return lines;
    }

    /** The value, parsed. A refusal names this line. */
    public <T> T read(Function<String, T> parser) {
        return BadInputException.naming(where(), () -> parser.apply(value));
    }

    /** Does something with the value. A refusal names this line. */
    public void use(Consumer<String> user) {
        read(text -> {
            user.accept(text);
            return text;
        });
    }

    public static List<String> words(String text) {
        return Pattern.compile("[\\s,]+")
                .splitAsStream(text.strip())
                .filter(word -> !word.isEmpty())
                .toList();
    }

    public String where() {
        return source + ", line " + number;
    }

    public BadInputException refuse(String problem) {
        return BadInputException.atLine(source, number, problem);
    }

    public BadInputException unknown(String known) {
        return refuse("unknown key " + Names.quote(key) + "; here the keys are " + known);
    }

    /** Checks a {@code format} line. */
    public void requireFormat(int format) {
        if (!value.equals(Integer.toString(format))) {
            throw refuse("format " + Names.quote(value) + " is unknown or from a newer GhostLab; this one reads format "
                    + format);
        }
    }
}
