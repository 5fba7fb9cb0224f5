package ghostlab.homework;

import ghostlab.files.BadInputException;
import ghostlab.files.TextFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** A folder of handed-in files, as a course site exports it. */
public final class Submissions {
    private static final int MOST_FILES = 10_000;

    private final Path folder;
    private final List<Path> files;
    private final Owners owners;

    Submissions(Path folder, List<Pupil> roster) {
        this.folder = folder;
        files = filesIn(folder);
        owners = new Owners(roster);
    }

    /** At any depth, since some sites make a folder for each student. An empty folder and a link to a folder count as files. */
    public static List<Path> filesIn(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw new BadInputException(folder
                    + (folder.toString().endsWith(".zip")
                            ? ": unzip it first, and choose the folder"
                            : ": there is no such folder"));
        }
        List<Path> files = new ArrayList<>();
        gather(folder, files);
        return files;
    }

    private static void gather(Path folder, List<Path> files) {
        try (Stream<Path> entries = Files.list(folder)) {
            for (Path entry : entries.filter(each -> !TextFiles.isSystemsOwn(each))
                    .sorted()
                    .toList()) {
                if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                    int before = files.size();
                    gather(entry, files);
                    files.addAll(files.size() == before ? List.of(entry) : List.of());
                } else if (files.size() >= MOST_FILES) {
                    throw new BadInputException(folder + ": past the limit of 10,000 files");
                } else if (Files.isRegularFile(entry) || Files.isSymbolicLink(entry)) {
                    files.add(entry);
                }
            }
        } catch (IOException | UncheckedIOException failure) {
            throw new BadInputException(folder + ": cannot be read: " + failure.getMessage(), failure);
        }
    }

    List<Path> files() {
        return files;
    }

    Owners.Claim claimOn(Path file) {
        List<String> names = new ArrayList<>();
        folder.relativize(file).forEach(name -> names.add(name.toString()));
        names.add(TextFiles.stem(names.remove(names.size() - 1)));
        return owners.of(names);
    }

    /** By a name that is written inside a file. */
    Owners.Claim claimBy(String signature) {
        return owners.of(List.of(signature));
    }

    String nameOf(Path file) {
        return folder.relativize(file).toString();
    }

    /** For a table's cell, so null if there are none. */
    @Nullable
    String namesOf(Stream<Path> some) {
        return StringUtils.defaultIfEmpty(some.map(this::nameOf).collect(Collectors.joining("; ")), null);
    }
}
