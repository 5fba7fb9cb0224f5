package ghostlab.maze.io;

import ghostlab.files.BadInputException;
import ghostlab.maze.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * One line of a file, with its number for messages.
 *
 * @param text without trailing white space, which editors add and remove
 * @param fullLength with it
 */
record Line(int number, String text, int fullLength) {
    /** More lines than this cannot be a maze within the limits, however it is laid out. */
    private static final int MAX_LINES = 4 * Grid.MAX_SIDE;

    Line(int number, String text) {
        this(number, text.stripTrailing(), text.length());
    }

    /** The lines from the first that is not empty. */
    static List<Line> split(String source, String text) {
        List<Line> lines = new ArrayList<>();
        int number = 0;
        for (String raw : (Iterable<String>) text.lines()::iterator) {
            number++;
            if (lines.size() == MAX_LINES && !raw.isBlank()) {
                throw tooMany(source);
            }
            if (lines.size() < MAX_LINES && (!raw.isEmpty() || !lines.isEmpty())) {
                // Web pages and word processors put no-break spaces where spaces were typed.
                lines.add(new Line(number, raw.replace('\u00A0', ' ')));
            }
        }
        return lines;
    }

    static BadInputException tooMany(String source) {
        return new BadInputException(source + ": too many lines; the limit for a maze is 2048x2048 tiles");
    }

    /** The lines from the first to the last that is not blank. */
    static List<Line> trim(List<Line> lines) {
        return trim(lines, Line::isBlank);
    }

    static <T> List<T> trim(List<T> rows, Predicate<T> isMargin) {
        int first = (int) rows.stream().takeWhile(isMargin).count();
        int end = rows.size();
        while (end > first && isMargin.test(rows.get(end - 1))) {
            end--;
        }
        return rows.subList(first, end);
    }

    boolean isBlank() {
        return text.isEmpty();
    }

    int length() {
        return text.length();
    }

    BadInputException refuse(String source, String problem) {
        return BadInputException.atLine(source, number, problem);
    }
}
