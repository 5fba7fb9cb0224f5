package ghostlab.kit.command;

import ghostlab.maze.Wrap;
import ghostlab.maze.io.Legend;
import ghostlab.maze.io.MazeFile;
import ghostlab.maze.io.MazeReader;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** The options of every command that reads a maze. */
public final class MazeOptions {
    @Option(
            names = "--legend",
            paramLabel = "X=wall,10=dot",
            description =
                    "What a maze's cells mean: wall, floor, dot, pellet, door, mud, player, ghost, start or goal.")
    public Legend legend = Legend.EMPTY;

    @Option(
            names = "--wrap",
            paramLabel = "none|x|y|both",
            description = "The axes on which opposite open edges are a tunnel, whatever the maze says.")
    @Nullable
    public Wrap wrap;

    /** Opens a maze, and says what was assumed. */
    public MazeFile open(String pathOrName, CommandSpec command) {
        MazeFile read = MazeReader.open(pathOrName, legend);
        MazeFile file = wrap == null ? read : read.with(wrap);
        file.notes().forEach(Notes.about(pathOrName, command));
        return file;
    }
}
