package ghostlab.kit.command;

import ghostlab.files.OutputKind;
import ghostlab.files.TextFiles;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --force} option of every command that writes a file. */
public final class ForceOption {
    @Option(names = "--force", description = "Let the output replace an input, or a file of another kind.")
    private boolean force;

    /** Call this before the work, so that a refusal wastes no time. An input may be absent, or a bundled name. */
    public void check(Path output, OutputKind kind, @Nullable String... inputs) {
        if (!force) {
            kind.requireReplaceable(
                    output,
                    Stream.of(inputs)
                            .filter(Objects::nonNull)
                            .map(TextFiles::path)
                            .toList());
        }
    }
}
