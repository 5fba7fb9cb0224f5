package ghostlab.maze.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ghostlab.files.Names;
import ghostlab.files.TextFiles;
import ghostlab.maze.Tile;
import ghostlab.maze.Wrap;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is assumed of other people's mazes, and what is asked or refused. A slash stands for a line break. */
class ForeignMazesTest {
    private static MazeFile read(String name, String text, String legend) {
        return MazeReader.parse(name, text.replace('/', '\n'), Legend.parse(legend));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '#####/#P..#/ .#. /#...#/#####'         | ''      | X
            '## ##/#O..#/#.#.#/#...#/## ##'         | ''      | Y
            '## ##/#...#/#.#.#/#...#/## ##'         | ''      | NONE
            '## ##/#P  #/# # #/#  .#/## ##'         | ''      | NONE
            '## ##/#S  #/# # #/#  E#/## ##'         | ''      | NONE
            '##P##/#   #/# # #/#   #/## ##'         | ''      | NONE
            '## ##/#@..#/#.#.#/#...#/## ##'         | @=start | NONE
            'P.#../.##.#/...../#.##.'               | ''      | NONE
            'wrap: both/P.#../.##.#/...../#.##.'    | ''      | BOTH
            """)
    void onlyAPacManMazeIsTakenToHaveATunnel(String text, String legend, Wrap wrap) {
        MazeFile file = read("a.txt", text, legend);
        assertThat(file.maze().grid().wrap()).isEqualTo(wrap);
        assertThat(file.notes().stream().anyMatch(note -> note.endsWith("(wrap: " + Names.of(wrap) + ")")))
                .isEqualTo(!text.startsWith("wrap"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.txt   | '#####/#S.E#/#####'                     | ''             | 1,1 | 3,1 | 5
            a.txt   | 'S  G/ ## /    '                        | ''             | 0,0 | 3,0 | 4
            a.csv   | 'S,0,0,1/1,1,0,E'                       | 1=wall,0=floor | 0,0 | 3,1 | 4
            a.csv   | ',,,,/,#,#,#,#/,#,S,,E/,#,#,#,#'        | ''             | 1,1 | 3,1 | 4
            a.csv   | ',0,1,2,3/0,S,1,1,0/1,0,0,1,0/2,1,0,0,0/3,1,1,1,E' | 1=wall,0=floor | 0,0 | 3,3 | 4
            a.txt   | '# # # #/# S   #/#   E #/# # # #'       | ''             | 1,1 | 2,2 | 4
            a.txt   | '#A#B /# ## /#    /#### '               | ''             | 1,0 | 3,0 | 5
            a.txt   | 'A  B/ ## /####'                        | ''             | 0,0 | 3,0 | 4
            a.board | '{"search_target": {"row": 1, "col": 3}}/---/%%%%%/%0..%/%%%%%' | '' | 1,1 | 3,1 | 5
            a.map   | '#####/#S E#/#####'                     | ''             | 1,1 | 3,1 | 5
            """)
    void theStartAndGoalAreWhereTheyAreDrawn(
            String name, String text, String legend, String start, String goal, int width) {
        MazeFile file = read(name, text, legend);
        assertThat(file.maze().marks().player()).isEqualTo(Tile.parse(start));
        assertThat(file.maze().goal()).contains(Tile.parse(goal));
        assertThat(file.maze().grid().width()).isEqualTo(width);
        assertThat(file.isForSearching()).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '1111/1001/1111'                  | ''             | 1 0
            '1111/1221/1231/1111'             | ''             | 1 2 3
            '1111/1021/1111'                  | 1=wall,0=floor | 2
            '#####/#---#/#####'               | ''             | -
            '--@-/-@@-'                       | ''             | - @
            '..O./.OO.'                       | ''             | O
            '#####/#1..#/#.3.#/#####'         | ''             | 1
            """)
    void whatCouldBeReadInTwoWaysIsAsked(String text, String legend, String unknown) {
        assertThatThrownBy(() -> read("a.txt", text, legend))
                .isInstanceOfSatisfying(
                        UnknownCellsException.class,
                        refusal ->
                                assertThat(String.join(" ", refusal.unknown())).isEqualTo(unknown));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            `<map version="1.2"><data>/1,1,1,1,/1,0,0,1,/1,1,1,1/`                     | a Tiled map
            `{"tilewidth": 8, "data": [1,1,1,1,/1,0,0,1]}`                             | a Tiled map
            `short[] level = {/19,26,18,22,/21,0,17,20,/25,24,28,13};`                 | bits for each cell
            `0,1,5/0,2,3/1,2,1/2,3,4/1,3,9`                                            | a list of nodes or edges
            `{"walls": [[0,0],[0,1],[1,1],[2,1]]}`                                     | a list of nodes or edges
            `import sys/maze = [[1,1,1],[1,0,1],[1,1,1]]`                              | a program
            `maze = [[1,1,1],[1,0,1],[1,1,1]]/solve(maze)`                             | a program
            `class Maze:/    def walls(self):/        return "#####"`                  | a program
            `[[[1,1,1],[1,0,1]], [[1,1,1],[0,0,1]]]`                                   | more than one grid
            `Dear class,/the homework is due on Monday./Please bring your own maze.`   | do not make a grid
            """)
    void whatIsNoGridIsRefusedWithWhatCanBeReadAndNoOtherAdvice(String text, String reason) {
        assertThatThrownBy(() -> read("a.txt", text, ""))
                .hasMessageContainingAll(reason, "GhostLab reads")
                .hasMessageNotContaining("legend");
    }

    @Test
    void aRowOfATableThatHasLostACellIsRefused() {
        assertThatThrownBy(() -> read("a.csv", "1,1,1,1,1/1,0,0,1/1,0,0,0,1/1,1,1,1,1", "1=wall,0=floor"))
                .hasMessage("a.csv, line 2: this row has 4 cells, but line 1 has 5");
    }

    @Test
    void textInAWindowsCodePageIsRefusedByItsLine(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve("a.txt"), "format: 1\r\nname: Café\r\n###\r\n", StandardCharsets.ISO_8859_1);
        assertThatThrownBy(() -> TextFiles.read(file)).hasMessageContainingAll("a.txt, line 2", "again as UTF-8");
    }
}
