package ghostlab.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;

/** A file as it stood when it was read or written, to notice another program's changes. */
public record FileVersion(String name, long checksum) {
    public static FileVersion of(Path file) {
        try {
            return new FileVersion(file.toAbsolutePath().toString(), FileUtils.checksumCRC32(file.toFile()));
        } catch (IOException failure) {
            throw new BadInputException(file + ": cannot be read: " + TextFiles.reason(failure), failure);
        }
    }

    public Path path() {
        return TextFiles.path(name);
    }

    /** Whether saving over it would lose something. A file that has been removed holds nothing to lose. */
    public boolean hasChanged() {
        return Files.isRegularFile(path()) && !equals(of(path()));
    }
}
