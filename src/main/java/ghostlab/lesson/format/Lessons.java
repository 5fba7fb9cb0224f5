package ghostlab.lesson.format;

import ghostlab.files.Bundled;
import ghostlab.files.FileKind;
import ghostlab.files.TextFiles;
import ghostlab.graph.io.GraphReader;
import java.nio.file.Path;
import java.util.List;

/** Opens lessons, from files or from the jar. */
public final class Lessons {
    private static final List<String> BUNDLED =
            Bundled.read("bundled-lessons.txt").lines().toList();

    private Lessons() {}

    public static List<String> bundledNames() {
        return BUNDLED;
    }

    public static Lesson bundled(String name) {
        String file = name + FileKind.LESSON.extension;
        return LessonReader.read(file, Bundled.read("lessons/" + file), null);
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
}
