package ghostlab.maze.io;

import ghostlab.files.BadInputException;
import java.util.Collection;
import java.util.List;
import java.util.regex.Pattern;

/** Refuses what no legend could turn into the maze that it stands for. */
final class NotAMaze {
    private static final Pattern TILED = Pattern.compile("<map\\b|<tileset\\b|\"tile(width|sets|dversion)\"\\s*:");
    private static final Pattern CODE = Pattern.compile(
            "\\s*(import\\s+[\\w.*{]+.*|from\\s+\\S+\\s+import\\b.*|(package|using)\\s+[\\w.]+;|#include\\s*[<\"].*"
                    + "|(def|function|void)\\s+\\w+\\s*\\(.*|((public|final|export)\\s+)*class\\s+\\w+.*[:{]|<\\?xml.*|<!DOCTYPE.*)");

    private NotAMaze() {}

    static BadInputException because(String source, String reason) {
        return new BadInputException(
                source + ": this cannot be read as a maze: " + reason
                        + ". GhostLab reads grids with a cell for each tile, walls included: rows of characters, a table, one array"
                        + " literal, a JSON matrix, a PNG with a pixel to a tile, and Berkeley, Pacai, Moving AI and CS50 files");
    }

    static void refuseTiled(String source, String text) {
        if (TILED.matcher(text).find()) {
            throw because(source, "it is a Tiled map");
        }
    }

    static void refuseProgram(String source, List<Line> lines) {
        if (lines.stream().map(Line::text).filter(text -> text.length() < 200).anyMatch(CODE.asMatchPredicate())) {
            throw program(source);
        }
    }

    static BadInputException program(String source) {
        return because(source, "it is a program or a document; if a maze is in it, copy out just that array");
    }

    /** A long table of two or three columns lists places or edges. */
    static void refuseList(Cells cells) {
        if (cells.width <= 3 && cells.rows.size() > cells.width) {
            throw because(
                    cells.source, "with " + cells.width + " cells to a row, it looks like a list of nodes or edges");
        }
    }

    /** So does a table with such headings. */
    static void refuseList(String source, List<String> headings) {
        if (headings.size() > 2
                && headings.stream()
                        .anyMatch(heading -> heading.matches("(?i)nodes?|from|source|north|neighbou?rs?"))) {
            throw because(source, "by its headings, it is a list of nodes or edges");
        }
    }

    /** Refuses cells for which asking for a legend would be bad advice. */
    static void refuseIfNoLegendWouldDo(Cells cells, Collection<String> unknown) {
        long numbers = unknown.stream()
                .filter(code -> code.matches("-?\\d+|\\p{XDigit}"))
                .count();
        if (numbers > 10 || (numbers > 7 && unknown.stream().anyMatch(code -> code.matches("\\d\\d+")))) {
            throw because(
                    cells.source,
                    "it has " + numbers
                            + " different numbers, which look like bits for each cell's walls, or a tile set's");
        }
        long words =
                cells.rows.stream().filter(row -> GridLines.hasWord(row.text())).count();
        long ragged = cells.rows.stream()
                .filter(row -> 2 * row.fullLength() < cells.width)
                .count();
        if (unknown.size() > 40 || (unknown.size() > 4 && 4 * (words + ragged) > cells.rows.size())) {
            throw because(cells.source, "its lines do not make a grid");
        }
    }
}
