package ghostlab.files;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** One versioned JSON file in the user's settings folder, which several windows may share. */
public final class SettingsFile<T> {
    private final Path file;
    private final BiFunction<String, String, T> parser;
    private final T empty;

    /** Changes that could not be saved yet. They are tried again with the next. */
    private final List<UnaryOperator<T>> unwritten = new ArrayList<>();

    public SettingsFile(Path folder, String name, int format, Class<T> type, T empty) {
        this(folder, name, (source, text) -> Json.read(source, text, format, type), empty);
    }

    /** {@code parser} is given the file's name and its text, and brings an older format up to date. */
    public SettingsFile(Path folder, String name, BiFunction<String, String, T> parser, T empty) {
        file = folder.resolve(name);
        this.parser = parser;
        this.empty = empty;
    }

    public static Path userFolder() {
        return Path.of(System.getProperty("user.home"), ".ghostlab");
    }

    /** What the file holds. If it cannot be used, the reason is passed on and the program starts without it. */
    public T read(Consumer<String> complaints) {
        try {
            return withUnwritten(load(complaints));
        } catch (BadInputException unusable) {
            complaints.accept(unusable.getMessage());
            return withUnwritten(empty);
        }
    }

    private T withUnwritten(T stored) {
        T value = stored;
        for (UnaryOperator<T> change : unwritten) {
            value = change.apply(value);
        }
        return value;
    }

    /** Reads, changes and saves under a lock, so that what another window saved meanwhile is kept. */
    public T update(UnaryOperator<T> change, Consumer<String> complaints) {
        Path lockFile = file.resolveSibling(file.getFileName() + ".lock");
        synchronized (SettingsFile.class) {
            unwritten.add(change);
            try {
                Files.createDirectories(Objects.requireNonNull(file.getParent()));
                try (FileChannel lock =
                        FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                    lock.lock();
                    T changed = withUnwritten(load(complaints));
                    TextFiles.save(file, Json.write(changed));
                    unwritten.clear();
                    return changed;
                }
            } catch (IOException failure) {
                throw new BadInputException(file + ": cannot be saved: " + TextFiles.reason(failure), failure);
            }
        }
    }

    /** A damaged file is set aside. One from a newer release, or one that cannot be opened, is left alone. */
    private T load(Consumer<String> complaints) {
        if (!Files.exists(file)) {
            return empty;
        }
        try {
            return parser.apply(file.toString(), TextFiles.read(file));
        } catch (BadInputException damage) {
            if (damage instanceof Json.NewerFormatException || damage.getCause() instanceof IOException) {
                throw damage;
            }
            complaints.accept(
                    damage.getMessage() + ". It was set aside as " + setAside().getFileName() + ".");
            return empty;
        }
    }

    private Path setAside() {
        Path aside = IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> file.resolveSibling(file.getFileName() + ".damaged-" + number))
                .filter(path -> !Files.exists(path))
                .findFirst()
                .orElseThrow();
        try {
            return Files.move(file, aside);
        } catch (IOException failure) {
            throw new BadInputException(
                    file + ": is damaged and cannot be set aside: " + TextFiles.reason(failure), failure);
        }
    }
}
