package ghostlab.files;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A student's program, as the user has named it for a purpose. Nothing else is ever run.
 *
 * @param version when it was last saved, so that a saved file is another program
 * @param home for a submission, the student's own folder, or the file itself if it lies among classmates' files. With null it
 *     may use the files beside it
 */
public record ProgramFile(
        Path path,
        Kind kind,
        long version,
        @JsonIgnore @Nullable Path home) {
    @JsonCreator
    public ProgramFile(
            @JsonProperty("path") Path path, @JsonProperty("kind") Kind kind, @JsonProperty("version") long version) {
        this(path, kind, version, null);
    }

    public enum Kind {
        HEURISTIC,
        SEARCH,
        GHOST,
        PLAYER;

        /** Whether it acts in a game, and not in a search. */
        public boolean plays() {
            return this == GHOST || this == PLAYER;
        }
    }

    public static ProgramFile of(Path path, Kind kind) {
        if (!isOne(path.toString())) {
            throw new BadInputException(path + ": a program is a file whose name ends in .py or .java");
        }
        return new ProgramFile(
                path, kind, 31 * path.toFile().lastModified() + path.toFile().length());
    }

    public static boolean isOne(String name) {
        return name.matches("(?is).*\\.(py|java)");
    }

    @JsonIgnore
    public boolean isPython() {
        return name().toLowerCase(Locale.ROOT).endsWith(".py");
    }

    public String name() {
        return String.valueOf(path.getFileName());
    }

    /** Editors often empty or remove a file for a moment as they save, which is not a version to run. */
    public boolean wasSavedSince() {
        return path.toFile().length() > 0 && !equals(now());
    }

    /** The same file as it now stands. */
    public ProgramFile now() {
        return of(path, kind).at(home);
    }

    public ProgramFile at(@Nullable Path ownFolder) {
        return new ProgramFile(path, kind, version, ownFolder);
    }

    /** The folders in which its other files may be. */
    public List<Path> folders() {
        Stream<Path> beside = Stream.ofNullable(path.toAbsolutePath().getParent());
        Stream<Path> own = Stream.ofNullable(home).map(Path::toAbsolutePath);
        return path.equals(home)
                ? List.of()
                : Stream.concat(beside, own).distinct().toList();
    }
}
