package ghostlab.problem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ghostlab.files.BadInputException;
import ghostlab.maze.Grid;
import ghostlab.maze.Tile;
import ghostlab.maze.io.MazeReader;
import ghostlab.search.Algorithm;
import ghostlab.search.marking.Ruling;
import ghostlab.search.marking.TraceMarker;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TraceMarkerTest {
    private static final Grid GRID = MazeReader.parse("""
            ######
            #    #
            # ## #
            #    #
            ######
            """).grid();
    private static final Query QUERY = new Query(GRID, GRID.index(new Tile(1, 1)), GRID.index(new Tile(3, 3)));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            BFS    | 2,1                 | NOT_OPEN       | 1
            BFS    | 1,1 2,2             | NOT_A_STATE     | 2
            BFS    | 1,1 -4,70           | NOT_A_STATE     | 2
            BFS    | 1,1 2,1 1,1         | ALREADY_CLOSED | 3
            BFS    | 1,1 2,1 3,1         | NOT_BEST       | 3
            DFS    | 1,1 2,1 1,2         | NOT_BEST       | 3
            GREEDY | 1,1 1,2 2,1         | NOT_BEST       | 3
            ASTAR  | 1,1 2,1 3,1 4,1     | NOT_BEST       | 4
            ASTAR  | 1,1 1,2 1,3         | UNFINISHED     | 4
            BFS    | 1,1 1,2 2,1 1,3 3,1 2,3 | UNFINISHED | 7
            ASTAR  | 1,1 1,2 1,3 2,3 3,3 2,1 | AFTER_THE_END | 6
            """)
    void theFirstWrongStepIsNamedWithItsFault(Algorithm algorithm, String order, Ruling.Kind kind, int step) {
        GridSearch search = GridSearch.of(QUERY, algorithm);
        assertThat(new TraceMarker(search)
                        .mark(Tile.parseAll(order, 9).stream()
                                .mapToInt(tile -> QUERY.grid().cell(tile).isOpen()
                                        ? QUERY.grid().index(tile)
                                        : TraceMarker.NO_STATE)
                                .toArray()))
                .extracting("kind", "step")
                .containsExactly(kind, step);
    }

    @Test
    void aSearchThatExpandsTilesTwiceIsRefused() {
        assertThatThrownBy(() -> new TraceMarker(GridSearch.of(QUERY, Algorithm.ITERATIVE_DEEPENING)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("iterative-deepening");
    }
}
