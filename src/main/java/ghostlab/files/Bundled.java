package ghostlab.files;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.module.ModuleDescriptor;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.Optional;

/** Text that ships inside the jar. */
public final class Bundled {
    private Bundled() {}

    public static String version() {
        // The jar has it in its manifest, and the self-contained application in its module.
        return Optional.ofNullable(Bundled.class.getPackage().getImplementationVersion())
                .or(() -> Optional.ofNullable(Bundled.class.getModule().getDescriptor())
                        .flatMap(ModuleDescriptor::rawVersion))
                .orElse("(development build)");
    }

    public static String read(String path) {
        try (InputStream in = Bundled.class.getResourceAsStream("/ghostlab/" + path)) {
            return new String(Objects.requireNonNull(in, path).readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
