package ghostlab.lesson.format;

import ghostlab.files.Bundled;
import ghostlab.files.FileKind;
import ghostlab.files.KeyedLine;
import ghostlab.files.TextFiles;
import ghostlab.graph.io.GraphReader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Opens lessons, from files or from the jar. */
public final class Lessons {
    /** Some bundled lessons, by name, in the order in which to teach them. */
    public record Track(String title, List<String> names) {}

    public static final List<Track> TRACKS = Bundled.read("bundled-lessons.txt")
            .lines()
            .map(line -> line.split(": "))
            .map(parts -> new Track(parts[0], KeyedLine.words(parts[1])))
            .toList();

    private static final List<String> BUNDLED =
            TRACKS.stream().flatMap(track -> track.names().stream()).toList();

    private static final Map<String, Lesson> READ = new ConcurrentHashMap<>();

    private Lessons() {}

    /** Track by track. */
    public static List<String> bundledNames() {
        return BUNDLED;
    }

    /** The bundled lesson to take after one, unless that is the last or a user's own. */
    public static Optional<String> after(String name) {
        return BUNDLED.stream().dropWhile(each -> !each.equals(name)).skip(1).findFirst();
    }

    public static Lesson bundled(String name) {
        String file = name + FileKind.LESSON.extension;
        return READ.computeIfAbsent(name, unread -> LessonReader.read(file, Bundled.read("lessons/" + file), null));
    }

    /** What a name stands for. A bundled lesson's has no extension to go by, and an edge list is known by its text. */
    public static FileKind kindOf(String pathOrName) {
        FileKind kind = bundledNames().contains(pathOrName) ? FileKind.LESSON : FileKind.of(pathOrName);
        return kind == FileKind.MAZE && GraphReader.isGraph(pathOrName) ? FileKind.GRAPH : kind;
    }

    /** A bundled lesson by name, or else the one in a file. */
    public static Lesson open(String pathOrName) {
        return bundledNames().contains(pathOrName) ? bundled(pathOrName) : read(TextFiles.path(pathOrName));
    }

    public static Lesson read(Path file) {
        // A Mac's keyboard easily types a no-break space after #, and Markdown would see no heading.
        return LessonReader.read(file.toString(), TextFiles.read(file).replace('\u00A0', ' '), file);
    }

    /** What its author may want to know about the dollar signs in a lesson's file. */
    public static Optional<String> adviceOnFormulas(String pathOrName) {
        return bundledNames().contains(pathOrName)
                ? Optional.empty()
                : new Mathematics(pathOrName, TextFiles.read(TextFiles.path(pathOrName))).advice();
    }
}
