package ghostlab.editor;

import ghostlab.kit.command.ExitCode;
import ghostlab.kit.command.Subcommand;
import ghostlab.maze.Maze;
import ghostlab.maze.generate.MazeKind;
import ghostlab.maze.io.MazeWriter;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

@picocli.CommandLine.Command(name = "generate", description = "Prints a new maze.", sortOptions = false)
public final class GenerateCommand extends Subcommand {
    @Option(
            names = "--kind",
            paramLabel = "KIND",
            description = "pacman (the default), perfect, rooms, scatter or caves.")
    private MazeKind kind = MazeKind.PACMAN;

    @Option(names = "--width", paramLabel = "W", description = "Up to 2048.")
    private @Nullable Integer width;

    @Option(names = "--height", paramLabel = "H", description = "Up to 2048.")
    private @Nullable Integer height;

    @Option(names = "--seed", paramLabel = "S", description = "Default: 1.")
    private long seed = 1;

    @Override
    public Integer call() {
        Maze maze = kind.generate(
                Objects.requireNonNullElse(width, kind.usualWidth),
                Objects.requireNonNullElse(height, kind.usualHeight),
                seed);
        spec.commandLine().getOut().print(MazeWriter.write(maze));
        return ExitCode.OK;
    }
}
