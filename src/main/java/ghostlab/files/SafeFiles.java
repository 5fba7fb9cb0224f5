package ghostlab.files;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;

/** Saves files so that a failed save leaves the old one whole. */
public final class SafeFiles {
    /** Writes a file's content. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private SafeFiles() {}

    public static void save(Path file, byte[] bytes) {
        save(file, out -> out.write(bytes));
    }

    /** Writes a temporary file and renames it. A file that is replaced keeps its permissions. */
    public static void save(Path file, Content content) {
        try {
            Path target = Files.exists(file) ? file.toRealPath() : file;
            if (Files.exists(target) && !(Files.isRegularFile(target) && Files.isWritable(target))) {
                throw new IOException("it is read-only, or not an ordinary file");
            }
            Path draft = target.resolveSibling("." + UUID.randomUUID() + ".tmp");
            try {
                if (Files.exists(target)) {
                    // A copy is the one portable way to carry over the mode, the group and an access list.
                    Files.copy(target, draft, StandardCopyOption.COPY_ATTRIBUTES);
                }
                write(draft, content);
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException failure) {
            throw new BadInputException(file + ": cannot be saved: " + TextFiles.reason(failure), failure);
        }
    }

    private static void write(Path file, Content content) throws IOException {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
            content.writeTo(out);
        }
        try (FileChannel written = FileChannel.open(file, StandardOpenOption.WRITE)) {
            written.force(true);
        }
    }
}
