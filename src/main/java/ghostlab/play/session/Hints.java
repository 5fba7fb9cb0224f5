package ghostlab.play.session;

import ghostlab.files.SettingsFile;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The hints that have been shown, and so will not be again. */
public record Hints(int format, List<String> seen) {
    private static final Hints NONE = new Hints(1, List.of());

    public static SettingsFile<Hints> in(Path folder) {
        return new SettingsFile<>(folder, "hints.json", NONE.format, Hints.class, NONE);
    }

    public Hints with(String hint) {
        return new Hints(
                format, Stream.concat(seen.stream(), Stream.of(hint)).distinct().toList());
    }
}
