package ghostlab.kit.task;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Notices when a file is saved again. It is asked on each frame, and looks at the disk twice a second. */
public final class FileWatch {
    private static final int FRAMES_BETWEEN_LOOKS = 30;

    private final Consumer<Path> saved;
    private @Nullable Path file;
    private List<Long> seen = List.of();
    private int frames;

    public FileWatch(Consumer<Path> saved) {
        this.saved = saved;
    }

    /** Watches a file as it now stands, or with null stops watching. */
    public void watch(@Nullable Path watched) {
        file = watched;
        seen = watched == null ? List.of() : stamp(watched);
    }

    private static List<Long> stamp(Path file) {
        return List.of(file.toFile().lastModified(), file.toFile().length());
    }

    /** Editors often empty or remove a file for a moment as they save, which is not a version to load. */
    public void frame() {
        Path watched = file;
        if (watched != null && ++frames % FRAMES_BETWEEN_LOOKS == 0) {
            List<Long> now = stamp(watched);
            if (!now.equals(seen) && now.get(1) > 0) {
                seen = now;
                saved.accept(watched);
            }
        }
    }
}
