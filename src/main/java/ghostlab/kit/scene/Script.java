package ghostlab.kit.scene;

import ghostlab.files.BadInputException;
import ghostlab.files.KeyedLine;
import ghostlab.files.Names;
import ghostlab.maze.Grid;
import ghostlab.maze.Maze;
import ghostlab.maze.io.MazeReader;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** The lines of one scene block, and the mazes and lineups that they may name. */
public record Script(List<KeyedLine> lines, LessonAssets assets) {
    public static final int FORMAT = 1;

    /** The lines with a key, which may be given many times. */
    public List<KeyedLine> all(String key) {
        return lines.stream().filter(line -> line.key().equals(key)).toList();
    }

    /** The value of a setting, which may be given once at most. */
    public <T> T setting(String key, Function<String, T> parser, T otherwise) {
        List<KeyedLine> given = all(key);
        if (given.size() > 1) {
            throw given.get(1).refuse(Names.quote(key) + " is set twice in this scene");
        }
        return given.isEmpty() ? otherwise : given.get(0).read(parser);
    }

    public <T> Optional<T> optional(String key, Function<String, T> parser) {
        return setting(key, parser.andThen(Optional::of), Optional.empty());
    }

    /** A setting that names one of an enum's constants. */
    public <E extends Enum<E>> E choice(String key, E otherwise) {
        return setting(key, text -> Names.parse(text, otherwise.getDeclaringClass()), otherwise);
    }

    /** {@code what} names the number in a refusal. */
    public int whole(String key, int least, int most, String what, int otherwise) {
        return setting(key, text -> Names.requireBetween(Names.parseWhole(text), least, most, what), otherwise);
    }

    /** A setting that is a list of names, or the word {@code none}. */
    public <E extends Enum<E>> Set<E> names(String key, List<E> choices, Set<E> otherwise) {
        return setting(
                key,
                text -> KeyedLine.words(text).stream()
                        .filter(word -> !word.equalsIgnoreCase("none"))
                        .map(word -> Names.parse(word, choices))
                        .collect(Collectors.toUnmodifiableSet()),
                otherwise);
    }

    /** The expansions of a search to show. */
    public int expansions(int otherwise) {
        return whole("expansions", 0, Grid.MAX_SIDE * Grid.MAX_SIDE, "expansions", otherwise);
    }

    public Maze maze() {
        return setting("maze", name -> assets.maze(name).maze(), MazeReader.bundled("classic"));
    }

    /** What was assumed in reading its maze. */
    public List<String> assumptions() {
        return setting(
                "maze",
                name -> assets.maze(name).notes().stream()
                        .map(note -> "maze " + Names.quote(name) + ": " + note)
                        .toList(),
                List.of());
    }

    public void allowOnly(List<String> keys) {
        for (KeyedLine line : lines) {
            if (!keys.contains(line.key())) {
                throw line.unknown(String.join(", ", keys));
            }
        }
    }

    /** Runs some work on the scene as a whole, and names its first line if the work refuses it. */
    public <T> T naming(Supplier<T> work) {
        return BadInputException.naming(lines.get(0).where(), work);
    }
}
