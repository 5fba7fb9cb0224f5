package ghostlab.app.command;

import ghostlab.files.BadInputException;
import ghostlab.files.Names;
import ghostlab.files.TextFiles;
import ghostlab.maze.Tile;
import ghostlab.maze.Wrap;
import ghostlab.maze.io.Legend;
import ghostlab.problem.Moves;
import ghostlab.search.Algorithm;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** How option values are read. Names ignore letter case under every locale. */
final class Converters {
    private Converters() {}

    static void register(CommandLine line) {
        addEnums(line, line.getCommandSpec());
        add(line, Tile.class, Tile::parse);
        add(line, Legend.class, Legend::parse);
        add(line, Path.class, TextFiles::path);
        add(line, Algorithm.class, Algorithm::parse);
        add(line, Wrap.class, Wrap::parse);
        add(line, Moves.class, Moves::parse);
    }

    /** An enum is read by the names of its constants, so a new feature need not list its own here. */
    private static void addEnums(CommandLine line, CommandSpec command) {
        command.args().stream()
                .flatMap(arg -> Stream.of(arg.auxiliaryTypes()))
                .filter(Class::isEnum)
                .forEach(type -> addEnum(line, type));
        command.subcommands().values().forEach(below -> addEnums(line, below.getCommandSpec()));
    }

    private static <T> void addEnum(CommandLine line, Class<T> type) {
        List<Enum<?>> constants = Stream.of(type.getEnumConstants())
                .<Enum<?>>map(each -> (Enum<?>) each)
                .toList();
        add(line, type, text -> type.cast(Names.parse(text, constants)));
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
