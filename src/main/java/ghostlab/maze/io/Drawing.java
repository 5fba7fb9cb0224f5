package ghostlab.maze.io;

import ghostlab.files.BadInputException;
import ghostlab.files.Names;
import ghostlab.maze.Cell;
import ghostlab.maze.Grid;
import ghostlab.maze.Tile;
import ghostlab.maze.Wrap;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Cells turned into tiles and marks by a legend. All the readers end here. */
final class Drawing {
    private final Cells cells;
    private final Cell[] tiles;
    private final Map<Meaning, List<Tile>> marked = new EnumMap<>(Meaning.class);

    Drawing(Cells cells, Legend legend) {
        this.cells = cells;
        cells.requireSize(cells.width, cells.rows.size());
        tiles = new Cell[cells.width * cells.rows.size()];
        @Nullable Meaning[] meanings = new Meaning[Character.MAX_VALUE + 1];
        Cell[] kinds = new Cell[meanings.length];
        Map<String, Meaning> known = new LinkedHashMap<>();
        Map<String, Tile> unknown = new LinkedHashMap<>();
        for (int y = 0; y < cells.rows.size(); y++) {
            for (int x = 0; x < cells.width; x++) {
                char cell = cells.at(x, y);
                if (kinds[cell] == null) {
                    String code = cells.code(cell);
                    Meaning meaning = legend.meaningOf(code);
                    meanings[cell] = meaning;
                    kinds[cell] = meaning == null ? Cell.FLOOR : meaning.cell(code);
                    if (meaning == null) {
                        unknown.put(code, new Tile(x, y));
                    } else {
                        known.put(code, meaning);
                    }
                }
                tiles[y * cells.width + x] = kinds[cell];
                Meaning meaning = meanings[cell];
                if (meaning != null && meaning.isMark()) {
                    mark(meaning, new Tile(x, y));
                }
            }
        }
        refuseUnknown(unknown, new Legend(known));
    }

    private void mark(Meaning meaning, Tile tile) {
        List<Tile> all = marked.computeIfAbsent(meaning, none -> new ArrayList<>());
        if (all.size() == Header.MAX_LISTED_TILES) {
            throw refuse(
                    tile, "more than the limit of " + Header.MAX_LISTED_TILES + " " + Names.of(meaning) + " marks");
        }
        all.add(tile);
    }

    private void refuseUnknown(Map<String, Tile> unknown, Legend known) {
        if (unknown.isEmpty()) {
            return;
        }
        NotAMaze.refuseIfNoLegendWouldDo(cells, unknown.keySet());
        unknown.forEach((code, tile) -> {
            if (code.equals("\t")) {
                throw refuse(tile, "a tab, whose width is anyone's guess; use spaces");
            }
            if (code.length() == 1 && Character.isSurrogate(code.charAt(0))) {
                throw refuse(tile, "an emoji, which cannot stand for a tile; replace it with a letter or a sign");
            }
        });
        throw new UnknownCellsException(
                cells.where(unknown.values().iterator().next()), List.copyOf(unknown.keySet()), known);
    }

    Grid grid(Wrap wrap) {
        return new Grid(cells.width, cells.rows.size(), wrap, tile -> tiles[tile]);
    }

    /** In reading order. */
    List<Tile> all(Meaning... meanings) {
        return Stream.of(meanings)
                .flatMap(meaning -> marked.getOrDefault(meaning, List.of()).stream())
                .toList();
    }

    @Nullable
    Tile start() {
        return only(Meaning.PLAYER, Meaning.START);
    }

    @Nullable
    Tile goal() {
        return only(Meaning.GOAL);
    }

    private @Nullable Tile only(Meaning... meanings) {
        List<Tile> all = all(meanings);
        if (all.size() > 1) {
            Tile second = all.get(1);
            String role = Names.of(all(meanings[0]).isEmpty() ? Meaning.START : meanings[0]);
            String code = cells.code(cells.at(second.x(), second.y()));
            throw refuse(second, "a second " + role + ", " + Names.quote(code) + "; a maze has one");
        }
        return all.isEmpty() ? null : all.get(0);
    }

    private BadInputException refuse(Tile tile, String problem) {
        return new BadInputException(cells.where(tile) + ": " + problem);
    }
}
