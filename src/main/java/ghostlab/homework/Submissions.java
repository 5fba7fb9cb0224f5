package ghostlab.homework;

import ghostlab.files.BadInputException;
import ghostlab.files.TextFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.apache.commons.lang3.StringUtils;

/** A folder of handed-in files, as a course site exports it, sorted by whose they are. */
final class Submissions {
    private static final int MOST_FILES = 10_000;

    private final Path folder;
    private final Map<Pupil, List<Path>> byStudent = new HashMap<>();
    private final List<Path> unmatched = new ArrayList<>();

    /** {@code signature} gives the name that is written inside a file, or empty. */
    Submissions(Path folder, List<Pupil> roster, Function<Path, String> signature) {
        this.folder = folder;
        for (Path file : filesIn(folder)) {
            ownerOf(nameOf(file), roster)
                    .or(() -> ownerOf(signature.apply(file), roster))
                    .ifPresentOrElse(
                            owner -> byStudent
                                    .computeIfAbsent(owner, none -> new ArrayList<>())
                                    .add(file),
                            () -> unmatched.add(file));
        }
    }

    /** Those in its folders too, since some sites make one for each student. */
    static List<Path> filesIn(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw new BadInputException(folder
                    + (folder.toString().endsWith(".zip")
                            ? ": unzip it first, and choose the folder"
                            : ": there is no such folder"));
        }
        try (Stream<Path> all = Files.walk(folder, 4)) {
            List<Path> files = all.filter(Files::isRegularFile)
                    .filter(file -> StreamSupport.stream(folder.relativize(file).spliterator(), false)
                            .noneMatch(TextFiles::isSystemsOwn))
                    .limit(MOST_FILES + 1)
                    .sorted()
                    .toList();
            if (files.size() > MOST_FILES) {
                throw new BadInputException(folder + ": past the limit of 10,000 files");
            }
            return files;
        } catch (IOException | UncheckedIOException failure) {
            throw new BadInputException(folder + ": cannot be read: " + failure.getMessage(), failure);
        }
    }

    /** Lower case and without accents, which sites and keyboards drop. */
    private static String plain(String text) {
        return StringUtils.stripAccents(text)
                .toLowerCase(Locale.ROOT)
                .replace('ı', 'i')
                .replaceAll("['’]", "")
                .replaceAll("[^\\p{L}\\p{N}]+", " ")
                .strip();
    }

    /** The one student whose id is in a name or, failing that, whose own name is. Where several fit, both must. */
    private static Optional<Pupil> ownerOf(String name, List<Pupil> roster) {
        String words = " " + plain(name.replaceFirst("\\.\\w{1,4}$", "").replaceAll("\\d{4}(-\\d\\d){2,5}", "")) + " ";
        List<Pupil> byId = roster.stream()
                .filter(pupil -> words.contains(" " + plain(pupil.id()) + " "))
                .toList();
        List<Pupil> byName =
                roster.stream().filter(pupil -> isNamed(pupil, words)).toList();
        return Stream.of(
                        byId.stream().filter(byName::contains).toList(),
                        byId.isEmpty() || byName.isEmpty() ? byId : List.<Pupil>of(),
                        byId.isEmpty() ? byName : List.<Pupil>of())
                .filter(fitting -> fitting.size() == 1)
                .map(fitting -> fitting.get(0))
                .findFirst();
    }

    /** In any turn of its words, run together or not: "Ada King", "king_ada" or "kingada". */
    private static boolean isNamed(Pupil pupil, String words) {
        List<String> parts = new ArrayList<>(List.of(plain(pupil.name()).split(" ")));
        for (int turn = 0; turn < parts.size() && !parts.get(0).isEmpty(); turn++) {
            if (words.contains(" " + String.join(" ", parts) + " ")
                    || words.contains(" " + String.join("", parts) + " ")) {
                return true;
            }
            Collections.rotate(parts, 1);
        }
        return false;
    }

    /** The oldest first. */
    List<Path> of(Pupil student) {
        return byStudent.getOrDefault(student, List.of()).stream()
                .sorted(Comparator.comparingLong(file -> file.toFile().lastModified() / 60_000))
                .toList();
    }

    List<Path> unmatched() {
        return unmatched;
    }

    String nameOf(Path file) {
        return folder.relativize(file).toString();
    }
}
