package ghostlab.maze.io;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import ghostlab.maze.Maze;

/** A maze inside a JSON file, where it is one string in our own format. */
public record MazeText(Maze maze) {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static MazeText parse(String text) {
        return new MazeText(MazeReader.parse(text));
    }

    @JsonValue
    String text() {
        return MazeWriter.write(maze);
    }
}
