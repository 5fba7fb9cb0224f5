package ghostlab.bench;

import ghostlab.adversarial.LookAhead;
import ghostlab.adversarial.Method;
import ghostlab.adversarial.TurnMaze;
import ghostlab.files.Names;
import ghostlab.maze.Maze;
import ghostlab.maze.io.Legend;
import ghostlab.maze.io.MazeReader;
import java.util.List;

/** Positions a second for each way of looking ahead. Its arguments are a maze with ghosts and a depth. */
public final class LookAheadBenchmark {
    private LookAheadBenchmark() {}

    public static void main(String[] args) {
        Maze maze = MazeReader.open(args.length > 0 ? args[0] : "classic", Legend.EMPTY)
                .maze();
        LookAhead<TurnMaze.Position, TurnMaze.Action> lookAhead = new LookAhead<>(
                new TurnMaze(maze.grid(), maze.marks().player(), maze.marks().ghosts()),
                args.length > 1 ? Integer.parseInt(args[1]) : 3,
                true);
        for (Method method : Method.values()) {
            int positions = lookAhead.run(method).generated();
            double millis = Benchmarks.medianMillis(9, List.of(() -> lookAhead.run(method)))[0];
            Benchmarks.report(
                    Names.of(method),
                    "%,d positions, %.1f million a second".formatted(positions, positions / millis / 1000),
                    "2 million",
                    positions / millis >= 2000);
        }
    }
}
