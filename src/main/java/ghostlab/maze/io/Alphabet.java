package ghostlab.maze.io;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Works out from a grid's cells which alphabet it is in. What could be read in two ways is left for a legend to say. */
final class Alphabet {
    final MazeFormat format;

    private final Cells cells;
    private final Legend given;
    private final Map<String, Integer> counts;
    private final Map<String, Meaning> meanings;
    private final List<String> notes;

    private Alphabet(Cells cells, Legend given, List<String> notes) {
        this.cells = cells;
        this.given = given;
        this.notes = notes;
        counts = cells.counts();
        format = isCs50() ? MazeFormat.CS50 : goalLetter().isPresent() ? MazeFormat.START_GOAL : MazeFormat.GHOSTLAB;
        meanings = new HashMap<>(format.alphabet.meanings());
    }

    static Alphabet of(Cells cells, Legend given, List<String> notes) {
        Alphabet alphabet = new Alphabet(cells, given, notes);
        if (alphabet.format == MazeFormat.CS50) {
            alphabet.strangers().forEach(code -> alphabet.meanings.put(code, Meaning.WALL));
        } else {
            alphabet.goalLetter().ifPresent(goal -> notes.add("S is taken as the start, and " + goal + " as the goal"));
            alphabet.settleDigits();
            alphabet.dropDoubtful();
        }
        return alphabet;
    }

    Legend legend() {
        return new Legend(meanings).overriddenBy(given);
    }

    private int count(String code) {
        return given.meaningOf(code) == null ? counts.getOrDefault(code, 0) : 0;
    }

    private int countOf(Predicate<Meaning> test) {
        return legend().meanings().entrySet().stream()
                .filter(entry -> test.test(entry.getValue()))
                .mapToInt(entry -> counts.getOrDefault(entry.getKey(), 0))
                .sum();
    }

    private List<String> strangers() {
        return counts.keySet().stream()
                .filter(code -> count(code) > 0 && !List.of(" ", "A", "B").contains(code))
                .toList();
    }

    /** One A, one B, spaces, and one kind of wall. A dot or a digit could be floor or wall, so it is never guessed. */
    private boolean isCs50() {
        return count("A") == 1
                && count("B") == 1
                && strangers().size() <= 1
                && strangers().stream().noneMatch(code -> code.matches("[.\\t\\d]"));
    }

    /** One S, and one E or one G. */
    private Optional<String> goalLetter() {
        boolean starts = count("S") == 1 || (given.meaningOf("S") == Meaning.START && counts.containsKey("S"));
        return starts && count("P") == 0 && count("E") + count("G") == 1
                ? Optional.of(count("E") == 1 ? "E" : "G")
                : Optional.empty();
    }

    /** Digits are costs, unless there are signs that they are codes: a 0, a digit with another meaning, or a border of one. */
    private void settleDigits() {
        List<String> digits = counts.keySet().stream()
                .filter(code -> code.matches("\\d") && count(code) > 0)
                .toList();
        boolean coded = count("0") > 0
                || counts.keySet().stream()
                        .anyMatch(code -> code.matches("-?\\d+") && !code.equals("0") && !isCostOrPlain(code))
                || (given.meaningOf("0") == Meaning.FLOOR && count("1") > 0)
                || (countOf(meaning -> meaning == Meaning.WALL) == 0
                        && digits.stream().anyMatch(this::isBorder));
        if (coded || digits.isEmpty()) {
            return;
        }
        digits.stream().filter(digit -> !digit.equals("1")).forEach(digit -> meanings.put(digit, Meaning.MUD));
        int tiles = digits.stream().mapToInt(this::count).sum();
        // Among dots and spaces a 1 often numbers a player or a ghost.
        if (count("1") > 0 && digits.size() > 1 && tiles > count(" ") + count(".")) {
            meanings.put("1", Meaning.FLOOR);
        }
        if (meanings.containsKey("1") || !counts.containsKey("#")) {
            notes.add("each digit is taken as what its tile costs to enter");
        }
    }

    private boolean isCostOrPlain(String number) {
        Meaning meaning = given.meaningOf(number);
        return number.length() == 1
                && (meaning == null || meaning == Meaning.MUD || (number.equals("1") && meaning == Meaning.FLOOR));
    }

    private boolean isBorder(String digit) {
        List<String> border = cells.border().toList();
        return Math.min(cells.width, cells.rows.size()) > 3
                && 10L * Collections.frequency(border, digit) >= 8L * border.size();
    }

    /** A whole outer row of dashes is the side of a frame, and no ghost's door. */
    private boolean isRuled(int y) {
        return IntStream.range(1, Math.max(2, cells.width - 1))
                .allMatch(x -> x < cells.width && cells.code(cells.at(x, y)).equals("-"));
    }

    /** Elsewhere a dash is often floor, and where there is no other wall, an O is often one. */
    private void dropDoubtful() {
        boolean walled = countOf(meaning -> meaning == Meaning.WALL) > 0;
        if (!walled
                || isRuled(0)
                || isRuled(cells.rows.size() - 1)
                || count("-") > countOf(meaning -> meaning != Meaning.WALL && meaning != Meaning.DOOR)) {
            meanings.remove("-");
        }
        if (!walled) {
            List.of("O", "o").forEach(meanings::remove);
        }
    }
}
