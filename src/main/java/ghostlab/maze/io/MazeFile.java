package ghostlab.maze.io;

import ghostlab.maze.Maze;
import ghostlab.maze.Playfield;
import ghostlab.maze.Wrap;
import java.util.List;
import java.util.stream.Stream;

/**
 * A maze, and how its file was understood.
 *
 * @param remarks what the reader skipped or assumed, tunnels aside
 * @param tunnelNote what it made of open edges, or empty
 */
public record MazeFile(Maze maze, MazeFormat format, List<String> remarks, String tunnelNote) {
    MazeFile(Maze maze, MazeFormat format, List<String> remarks) {
        this(maze, format, remarks, "");
    }

    /** All that was assumed. */
    public List<String> notes() {
        return Stream.concat(remarks.stream(), Stream.of(tunnelNote))
                .filter(note -> !note.isEmpty())
                .toList();
    }

    /** The same with the tunnels that the user asks for. */
    public MazeFile with(Wrap tunnels) {
        return new MazeFile(maze.with(tunnels), format, remarks);
    }
    /** Whether it was made to be searched rather than played: a benchmark map, or one goal and no ghosts. */
    public boolean isForSearching() {
        return format == MazeFormat.MOVING_AI
                || !Playfield.fits(maze.grid())
                || (maze.goal().isPresent() && List.of().equals(maze.marks().ghosts()));
    }
}
