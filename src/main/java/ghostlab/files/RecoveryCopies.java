package ghostlab.files;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * One window's copies of its unsaved work. The window holds a lock for as long as it has any, and the system lets go of
 * that when the process ends, so copies with a free lock were left by a crash. Use each from one thread at a time.
 */
public final class RecoveryCopies {
    /** The 1 is the format. */
    private static final String SUFFIX = ".1.json";

    private final Path folder;
    private final String owner;
    private @Nullable FileChannel lock;

    public RecoveryCopies(Path settingsFolder) {
        this(settingsFolder.resolve("recovery"), UUID.randomUUID().toString());
    }

    private RecoveryCopies(Path folder, String owner) {
        this.folder = folder;
        this.owner = owner;
    }

    /** The copies of windows that are gone. They are held until released, so that no other window offers them too. */
    public List<RecoveryCopies> abandoned() {
        return fileNames()
                .map(name -> name.substring(0, name.indexOf('.')))
                .distinct()
                .filter(other -> !other.equals(owner))
                .map(other -> new RecoveryCopies(folder, other))
                .filter(RecoveryCopies::acquire)
                .toList();
    }

    private Stream<String> fileNames() {
        return Stream.of(Objects.requireNonNullElse(folder.toFile().list(), new String[0]))
                .filter(name -> name.endsWith(SUFFIX))
                .sorted();
    }

    public List<String> names() {
        return fileNames()
                .filter(name -> name.startsWith(owner + "."))
                .map(name -> name.substring(owner.length() + 1, name.length() - SUFFIX.length()))
                .toList();
    }

    private Path fileOf(String name) {
        return folder.resolve(owner + "." + name + SUFFIX);
    }

    private Path lockFile() {
        return folder.resolve(owner + ".lock");
    }

    public Instant savedAt(String name) {
        return Instant.ofEpochMilli(fileOf(name).toFile().lastModified());
    }

    public <T> T load(String name, Class<T> type) {
        return Json.load(fileOf(name), type);
    }

    public void save(String name, Object work) {
        if (lock == null) {
            acquire();
        }
        Json.save(fileOf(name), work);
    }

    public void remove(String name) {
        FileUtils.deleteQuietly(fileOf(name).toFile());
        if (names().isEmpty()) {
            release();
        }
    }

    private boolean acquire() {
        try {
            Files.createDirectories(folder);
            lock = FileChannel.open(lockFile(), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (lock.tryLock() != null) {
                return true;
            }
        } catch (OverlappingFileLockException heldInThisProcess) {
            // Then its window is as much alive as one in another process.
        } catch (IOException failure) {
            closeLock();
            throw new BadInputException(folder + ": cannot be used: " + TextFiles.reason(failure), failure);
        }
        closeLock();
        return false;
    }

    /** Leaves whatever copies remain for a later window to find. */
    public void release() {
        closeLock();
        if (names().isEmpty()) {
            FileUtils.deleteQuietly(lockFile().toFile());
        }
    }

    private void closeLock() {
        IOUtils.closeQuietly(lock);
        lock = null;
    }
}
