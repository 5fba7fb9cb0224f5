package ghostlab.maze.io;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import ghostlab.maze.Maze;
import org.jspecify.annotations.Nullable;

/** A maze inside a JSON file, where it is one string in our own format. */
public final class MazeText {
    private final Maze maze;

    public MazeText(Maze maze) {
        this.maze = maze;
    }

    @JsonCreator
    static MazeText parse(String text) {
        return new MazeText(MazeReader.parse(text));
    }

    @JsonValue
    String text() {
        return MazeWriter.write(maze);
    }

    public Maze maze() {
        return maze;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof MazeText text && maze.equals(text.maze);
    }

    @Override
    public int hashCode() {
        return maze.hashCode();
    }
}
