package ghostlab.app.command;

import ghostlab.adversarial.GameSearch;
import ghostlab.files.BadInputException;
import ghostlab.files.Names;
import ghostlab.files.ProgramFile;
import ghostlab.files.TextFiles;
import ghostlab.ghost.GhostId;
import ghostlab.homework.Homework;
import ghostlab.kit.board.Overlay;
import ghostlab.kit.command.Table;
import ghostlab.lab.paths.command.SolveTable;
import ghostlab.maze.Tile;
import ghostlab.maze.Wrap;
import ghostlab.maze.generate.MazeKind;
import ghostlab.maze.io.Legend;
import ghostlab.problem.Convention;
import ghostlab.problem.Moves;
import ghostlab.search.Algorithm;
import ghostlab.search.GoalTest;
import ghostlab.search.Ties;
import ghostlab.search.Variant;
import ghostlab.tour.Visit;
import java.nio.file.Path;
import java.util.function.Function;
import picocli.CommandLine;

/** How option values are read. Names ignore letter case under every locale. */
final class Converters {
    private Converters() {}

    static void register(CommandLine line) {
        add(line, Tile.class, Tile::parse);
        add(line, Legend.class, Legend::parse);
        add(line, Path.class, TextFiles::path);
        add(line, Algorithm.class, Algorithm::parse);
        add(line, Wrap.class, Wrap::parse);
        add(line, Moves.class, Moves::parse);
        addEnum(line, ProgramFile.Kind.class);
        addEnum(line, Homework.Kind.class);
        addEnum(line, Ties.class);
        addEnum(line, GameSearch.class);
        addEnum(line, Visit.class);
        addEnum(line, GoalTest.class);
        addEnum(line, SolveTable.Shown.class);
        addEnum(line, Convention.class);
        addEnum(line, Variant.class);

        addEnum(line, MazeKind.class);
        addEnum(line, Overlay.class);
        addEnum(line, GhostId.class);
        addEnum(line, Table.Format.class);
    }

    private static <E extends Enum<E>> void addEnum(CommandLine line, Class<E> type) {
        add(line, type, text -> Names.parse(text, type));
    }

    private static <T> void add(CommandLine line, Class<T> type, Function<String, T> parser) {
        line.registerConverter(type, text -> {
            try {
                return parser.apply(text);
            } catch (BadInputException refusal) {
                throw new CommandLine.TypeConversionException(refusal.getMessage());
            }
        });
    }
}
