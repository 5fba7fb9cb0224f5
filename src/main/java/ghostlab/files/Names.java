package ghostlab.files;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** How enum constants are spelt in files and on the command line: {@code LOW_H} is {@code low-h}. */
public final class Names {
    private static final Pattern ZERO_DECIMALS = Pattern.compile("\\.0{1,2}$");

    private Names() {}

    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The choice with this name, in any letter case. */
    public static <E extends Enum<?>> E parse(String name, List<E> choices) {
        for (E choice : choices) {
            if (of(choice).equalsIgnoreCase(name.strip())) {
                return choice;
            }
        }
        String known = choices.stream().map(Names::of).collect(Collectors.joining(", "));
        throw new BadInputException(quote(name) + " is not one of " + known);
    }

    public static <E extends Enum<E>> E parse(String name, Class<E> type) {
        return parse(name, List.of(type.getEnumConstants()));
    }

    public static int parseWhole(String text) {
        try {
            // Spreadsheets and data frames write 6 as 6.0.
            return Integer.parseInt(ZERO_DECIMALS.matcher(text.strip()).replaceFirst(""));
        } catch (NumberFormatException notWhole) {
            throw new BadInputException(quote(text) + " is not a whole number", notWhole);
        }
    }

    public static long parseSeed(String text) {
        try {
            return Long.parseLong(text.strip());
        } catch (NumberFormatException notWhole) {
            throw new BadInputException("a seed is a whole number of up to 18 digits, not " + quote(text), notWhole);
        }
    }

    public static boolean parseYesOrNo(String text) {
        return switch (text.strip().toLowerCase(Locale.ROOT)) {
            case "yes", "true", "on" -> true;
            case "no", "false", "off" -> false;
            default -> throw new BadInputException(quote(text) + " is not yes or no");
        };
    }

    /** Returns a number if it lies between two limits, both allowed. */
    public static int requireBetween(int value, int least, int most, String what) {
        if (value < least || value > most) {
            throw new BadInputException(what + " must be from " + least + " to " + most + ", not " + value);
        }
        return value;
    }

    /** A, B and so on up to Z, and then AA. */
    public static String letters(int number) {
        return (number < 26 ? "" : letters(number / 26 - 1)) + (char) ('A' + number % 26);
    }

    /** Someone's text, made short and printable enough to stand in a one-line message. */
    public static String quote(String text) {
        return "'" + shortened(text, 40) + "'";
    }

    public static String shortened(String text, int most) {
        return (text.length() > most ? text.substring(0, most) + "..." : text).replaceAll("\\p{Cc}", " ");
    }
}
