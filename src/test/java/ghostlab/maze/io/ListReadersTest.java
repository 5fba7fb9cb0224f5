package ghostlab.maze.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ghostlab.files.BadInputException;
import ghostlab.files.TextFiles;
import ghostlab.maze.Grid;
import ghostlab.maze.Tile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The files that list things on a maze: Moving AI scenarios, and students' orders of expansion. */
class ListReadersTest {
    private static final Grid GRID = MazeReader.bundled("tiny-ring").grid();

    @TempDir
    private Path folder;

    private List<Tile> tiles(String text) {
        return TileListReader.read("order.txt", TextFiles.read(file("order.txt", text)), 100)
                .tiles();
    }

    private Path file(String name, String text) {
        TextFiles.save(folder.resolve(name), text);
        return folder.resolve(name);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "version 1\n0\tring.map\t5\t5\t1\t1\t2\t3\t3.00000000\n",
                "\uFEFFversion 1.0\r\n\r\n0 maps/old folder/ring.map 5 5 1 1 2 3 3.00",
                "7  C:\\maps\\ring.map  5  5  1  1  2  3  3,0  \n\n",
                "2027 queries for week 3\nversion 1\n0 ring.map 5 5 1 1 2 3 3\n"
            })
    void scenariosAsTheyAreFoundGiveTheSameQueryAndFindTheirMap(String text) {
        Path map = file("ring.map", "...");
        Path scenarios = file("week3.scen", text);
        assertThat(ScenarioReader.read(scenarios, GRID, note -> {}))
                .containsExactly(new Scenario(new Tile(1, 1), new Tile(2, 3), 3));
        assertThat(ScenarioReader.mapOf(scenarios)).isEqualTo(map);
    }

    @Test
    void aBlockedQueryIsSkippedWithANote() {
        List<String> notes = new ArrayList<>();
        assertThat(ScenarioReader.read(
                        file("a.scen", "version 1\n0 a 5 5 2 2 2 3 3\n0 a 5 5 1 1 2 3 3\n"), GRID, notes::add))
                .hasSize(1);
        assertThat(notes).containsExactly("line 2 is skipped, since its start or goal is a wall");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 a.map 5 5 1 1 2 3       | line 2: a row needs nine fields
            0 a.map 9 5 1 1 2 3 3     | line 2: this query is for a 9x5 map, but the maze is 5x5
            0 a.map 5 5 2 2 2 3 3     | line 2: the start or the goal is a wall
            0 a.map 5 5 1 1 2 3 three | is not a number
            x a.map 5 5 1 y 2 3 3     | line 2: 'y' is not a whole number
            nothing here              | no queries
            """)
    void aFaultyScenarioNamesItsLineAndCause(String row, String cause) {
        assertThatThrownBy(() -> ScenarioReader.read(file("a.scen", "version 1\n" + row), GRID, note -> {}))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1,2\n3,4\n",
                "(1, 2)\r\n(3, 4)",
                "\uFEFFx,y\n1,2\n\n3,4\n,\n",
                "[1, 2],\n[3, 4]\n",
                "1 2\n3\t4\n",
                "\"(1, 2)\"\n\"(3, 4)\"\n",
                "My BFS\n1.0;2.0\n3.0;4.0\n",
                "[(1, 2), (3, 4)]\n",
                "[(1, 2),\n (3, 4)]\nPath: [(9, 9),\n (8, 8),\n (7, 7)]\n",
                "Start: (1, 2)\nGoal: (7, 7)\n1,2\n3,4\nPath found\nSearch nodes expanded: 1,234\n",
                "Expanded:\n(1, 2)\n(3, 4)\nPath:\n(1, 2)\n(5, 5)\n(6, 6)\n",
                "Step 1: expanding (1, 2) g=0\n  push (3, 4)\n  push (0, 2)\nStep 2: expanding (3, 4) from (1, 2)\n",
                "pop 1,2\nfrontier: [(3, 4), (5, 6)]\nvisited: [(1, 2)]\npop 3,4\nvisited: [(1, 2), (3, 4)]\n",
                "1: (1, 2) [(3, 4), (5, 6)]\n2: (3, 4) [(5, 6)]\n",
                "(1, 2) -> (3, 4)",
                "[java.awt.Point[x=1,y=2], java.awt.Point[x=3,y=4]]",
                "step,x,y,f\n1,1,2,7.5\n2,3,4,7.5\n"
            })
    void tilesAsProgramsPrintThemGiveTheSameOrder(String text) {
        assertThat(tiles(text)).containsExactly(new Tile(1, 2), new Tile(3, 4));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1,2\n3,4,5\n", "\n[(1, 2), (3, 4\n", "\n1,nan\n3,4\n", "\n(None, 2)\n3,4\n"})
    void aLineThatIsNotATileIsNamedAndNeverSkipped(String text) {
        assertThatThrownBy(() -> tiles(text))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("order.txt, line 2: ");
    }
}
