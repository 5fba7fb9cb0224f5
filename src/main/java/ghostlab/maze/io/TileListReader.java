package ghostlab.maze.io;

import ghostlab.files.BadInputException;
import ghostlab.files.LabelledLists;
import ghostlab.files.Names;
import ghostlab.maze.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Reads an order of expansions as a program prints it. Lines are grouped by the words in front of their tiles, and the
 * group that is likeliest to be the order is taken: not the path, the frontier or a summary.
 */
public final class TileListReader {
    private static final String NUMBER = "\"?(-?\\d{1,6})(?:\\.0)?\"?";
    private static final Pattern ALONE = Pattern.compile(
            "[\"']?[(\\[]?\\s*+" + NUMBER + "\\s*[,;\\s]\\s*+" + NUMBER + "\\s*+[)\\]]?[\"']?[,;\\s]*+");

    /** Two numbers in brackets, two with names, or two with a comma between them and no third. */
    private static final Pattern TILE = Pattern.compile(
            "[(\\[]\\s*+" + NUMBER + "\\s*[,\\s]\\s*+" + NUMBER + "\\s*+[)\\]]"
                    + "|[(\\[{]?[\"']?\\b(?<name>x|row|r)[\"']?\\s*+[=:]\\s*+(-?\\d{1,6})[,\\s]++[\"']?(?:y|col|column|c)[\"']?\\s*+[=:]\\s*+(-?\\d{1,6})[)\\]}]?"
                    + "|(?<![\\d.,(\\[+-])(?<!\\d, )(-?\\d{1,6}), ?(-?\\d{1,6})(?![\\d.]|, ?-?\\d)",
            Pattern.CASE_INSENSITIVE);

    private static final Pattern BETWEEN_TILES = Pattern.compile("(?:[\\s,;\"'>\u2192-]|[A-Za-z][\\w.]*+$)*+");
    private static final Pattern BROKEN_TILE =
            Pattern.compile("^[\\s,;(\\[]*+(?:-?\\d[\\d.]*+\\s*+[,;]|\\w++,\\s*+-?\\d{1,3}[)\\]])");
    private static final Pattern NOT_A_NUMBER =
            Pattern.compile("(?i:nan|-?inf\\w*|n/a|null|#\\S*?|\\p{Nd}\\S*?)?\\s*+[,;]\\s*+-?\\d++");
    private static final Pattern COLUMNS = Pattern.compile("[\\s,;]+");
    private static final String ADVICE = "write one to a line, as 6,5 or (6, 5)";

    private final String source;
    private final LabelledLists<Tile> lists;

    /** The label that lines with none belong to: a heading's, or that of a list which is still open. */
    private String heading = "";

    private int openBrackets;
    private boolean rowFirst;

    /** Under a header that has more than the two, the places of the coordinates' columns. */
    private List<Integer> columns = List.of();

    private int line;

    private TileListReader(String source, int most) {
        this.source = source;
        lists = new LabelledLists<>(source, "tile", most);
    }

    /** Only the first so many tiles are kept, since a program that never stopped prints millions. */
    public static TileList read(String source, String written, int most) {
        TileListReader reader = new TileListReader(source, most);
        written.lines().map(text -> text.replace('\u00A0', ' ').strip()).forEachOrdered(reader::readLine);
        return reader.result();
    }

    private void readLine(String text) {
        line++;
        Matcher alone = ALONE.matcher(text);
        if (text.length() < 80 && openBrackets == 0 && columns.isEmpty() && alone.matches()) {
            add(heading, alone.group(1), alone.group(2));
        } else if (!readCells(text)) {
            Matcher tile = TILE.matcher(text);
            if (tile.find()) {
                readTiles(text, tile);
            } else {
                readWords(text);
            }
        }
    }

    private boolean readCells(String text) {
        String[] cells = columns.isEmpty() ? new String[0] : COLUMNS.split(text.replace("\"", ""));
        if (columns.isEmpty()
                || !columns.stream().allMatch(at -> at < cells.length && cells[at].matches("-?\\d{1,6}"))) {
            return false;
        }
        add(heading, cells[columns.get(0)], cells[columns.get(1)]);
        return true;
    }

    /** Takes a line's first tile, and the rest of its list. What follows other words, such as a parent, is left. */
    private void readTiles(String text, Matcher tile) {
        String own = LabelledLists.labelOf(text.substring(0, tile.start()));
        String label = openBrackets > 0 || own.isEmpty() ? heading : own;
        int end;
        do {
            int first = tile.group(1) != null ? 1 : tile.group(4) != null ? 4 : 6;
            rowFirst |= tile.group("name") != null && !tile.group("name").equalsIgnoreCase("x");
            add(label, tile.group(first), tile.group(first + 1));
            end = tile.end();
        } while (tile.find()
                && tile.start() - end < 40
                && BETWEEN_TILES.matcher(text.substring(end, tile.start())).matches());
        if (own.isEmpty()
                && (text.substring(end).matches("[\\s,]*+[(\\[]-?\\d[^)\\]]*+")
                        || (text.startsWith("[((") && !tile.hitEnd()))) {
            throw notATile(text.substring(end));
        }
        boolean wasOpen = openBrackets > 0;
        countBrackets(text);
        heading = openBrackets > 0 ? label : wasOpen || !own.isEmpty() ? "" : heading;
    }

    private void countBrackets(String text) {
        int opened = StringUtils.countMatches(text, '[') - StringUtils.countMatches(text, ']');
        openBrackets = Math.max(0, openBrackets + opened);
    }

    /** A line with no tile: a header, a heading, a summary, or a tile that has gone wrong. */
    private void readWords(String text) {
        String brief = Names.shortened(text, 200);
        if (BROKEN_TILE.matcher(brief).find() || NOT_A_NUMBER.matcher(brief).matches()) {
            throw notATile(text);
        }
        List<String> names = List.of(COLUMNS.split(
                brief.toLowerCase(Locale.ROOT).replaceAll("[\"()#]", "").strip()));
        int across =
                Stream.of("x", "col", "column").mapToInt(names::indexOf).max().orElseThrow();
        int down = Stream.of("y", "row").mapToInt(names::indexOf).max().orElseThrow();
        if (across >= 0 && down >= 0) {
            rowFirst = down < across;
            columns = names.size() > 2 ? List.of(Math.min(across, down), Math.max(across, down)) : List.of();
        } else if (text.endsWith(":") || text.endsWith("[")) {
            heading = LabelledLists.labelOf(text).isEmpty() ? heading : LabelledLists.labelOf(text);
        }
        countBrackets(text);
    }

    private void add(String label, String first, String second) {
        lists.add(label, new Tile(Integer.parseInt(first), Integer.parseInt(second)), line);
    }

    private BadInputException notATile(String text) {
        return BadInputException.atLine(source, line, Names.quote(text) + " is not a tile; " + ADVICE);
    }

    private TileList result() {
        LabelledLists.Chosen<Tile> order = lists.order(ADVICE);
        List<String> notes = new ArrayList<>(order.notes());
        if (rowFirst) {
            notes.add("each tile is taken as a row and then a column, as the file says");
        }
        return new TileList(order.items(), order.count(), rowFirst, notes, order.hasRival());
    }
}
