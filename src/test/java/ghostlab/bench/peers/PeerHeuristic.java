package ghostlab.bench.peers;

import ghostlab.maze.Grid;
import ghostlab.problem.Moves;
import java.util.stream.IntStream;

/** Our default heuristic for the peers, through the tunnel if there is one, and scaled a little to break ties if asked. */
record PeerHeuristic(int lap, boolean diagonals, float scale) {
    static final float DIAGONAL = (float) Math.sqrt(2);

    PeerHeuristic(Grid grid, Moves moves, boolean scaled) {
        this(grid.wrap().alongX() ? grid.width() : 0, moves == Moves.EIGHT, scaled ? 1 + 1f / 2048 : 1);
    }

    float over(int dx, int dy) {
        int across = lap == 0 ? Math.abs(dx) : Math.min(Math.abs(dx), lap - Math.abs(dx));
        int down = Math.abs(dy);
        return (diagonals ? Math.min(across, down) * DIAGONAL + Math.abs(across - down) : across + down) * scale;
    }

    /** The ways out of a tile that the peers' graphs have. */
    IntStream ways(Grid grid, int tile) {
        return IntStream.range(0, diagonals ? 8 : 4).filter(way -> (grid.ways(tile) >> way & 1) != 0);
    }

    static float length(int way) {
        return way < 4 ? 1 : DIAGONAL;
    }
}
