package ghostlab.maze.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ghostlab.Damage;
import ghostlab.Mazes;
import ghostlab.dice.Dice;
import ghostlab.files.BadInputException;
import ghostlab.files.SafeFiles;
import ghostlab.files.TextFiles;
import ghostlab.maze.Cell;
import ghostlab.maze.Defaults;
import ghostlab.maze.Grid;
import ghostlab.maze.Marks;
import ghostlab.maze.Maze;
import ghostlab.maze.Playfield;
import ghostlab.maze.Tile;
import ghostlab.maze.Wrap;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class MazeReaderTest {
    private static final String OURS = """
            #######
            #P..O.#
             .#3#.
            #..G..#
            #######
            """;
    private static final String BERKELEY = """
            %%%%%%
            %G P.%
            %Go%G%
            %%%%%%
            """;
    private static final String MOVING_AI = """
            type octile
            height 3
            width 4
            map
            @@T.
            .GS.
            OW..
            """;
    private static final String CS50 = """
            ## ##
             A #B
            ##
            ## ##
            """;

    private static MazeFile read(String file, String text) {
        return MazeReader.parse(file, text, Legend.EMPTY);
    }

    private static List<String> rows(Maze maze) {
        return MazeWriter.write(maze)
                .lines()
                .dropWhile(line -> !line.isEmpty())
                .skip(1)
                .toList();
    }

    static Stream<Arguments> samples() {
        return Stream.of(
                Arguments.of("bare.txt", OURS),
                Arguments.of("written.txt", MazeWriter.write(Mazes.CLASSIC)),
                Arguments.of("course.lay", BERKELEY),
                Arguments.of("course.lay.txt", BERKELEY),
                Arguments.of("benchmark.map", MOVING_AI),
                Arguments.of("cs50.txt", CS50));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("samples")
    void aFileAsPeopleSaveItGivesTheSameMaze(String name, String clean, @TempDir Path folder) {
        Path file = folder.resolve(name);
        List<String> saved = List.of(
                clean.replace("\n", "\r\n"),
                clean.replace("\n", "\r"),
                "\uFEFF" + clean,
                // To CS50's own program, spaces at an open side are floor.
                clean.equals(CS50) ? clean : clean.replace("\n", "   \n"),
                clean.replaceAll(" +\n", "\n").stripTrailing(),
                clean.replace(' ', '\u00A0'),
                "\n \n" + clean + "\n\t\n",
                "Week 3. Find the way!\n\n" + clean,
                "# Maze 1, 100% mine\n" + clean,
                "7 5\n" + clean);
        List<byte[]> files = new ArrayList<>(List.of(clean.getBytes(StandardCharsets.UTF_16)));
        saved.forEach(text -> files.add(text.getBytes(StandardCharsets.UTF_8)));

        assertThat(files).allSatisfy(bytes -> {
            SafeFiles.save(file, bytes);
            assertThat(MazeReader.open(file.toString(), Legend.EMPTY).maze())
                    .isEqualTo(read(name, clean).maze());
        });
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("samples")
    void seededDamageGivesAPlayableMazeOrAClearError(String name, String clean) {
        Dice dice = new Dice(name.length());
        long refused = Stream.generate(() -> Damage.to(clean, dice))
                .limit(250)
                .filter(damaged -> Damage.isRefused(() -> {
                    Maze maze = read(name, damaged).maze();
                    assertThat(MazeReader.parse(MazeWriter.write(maze))).isEqualTo(maze);
                    Playfield.of(maze);
                }))
                .count();
        assertThat(refused).isBetween(50L, 249L);
    }

    @Test
    void writingThenReadingGivesTheSameMaze() {
        Stream<Maze> seeded = LongStream.range(0, 40).mapToObj(seed -> Mazes.withTunnels(seed, true));
        Stream<Maze> bundled = MazeReader.bundledNames().stream().map(MazeReader::bundled);
        assertThat(Stream.concat(seeded, bundled).flatMap(maze -> Stream.of(maze, Defaults.resolve(maze))))
                .allSatisfy(maze ->
                        assertThat(MazeReader.parse(MazeWriter.write(maze))).isEqualTo(maze));
    }

    @ParameterizedTest
    @EnumSource(Cell.class)
    void aMazeOfOneKindOfTileIsReadBackWhole(Cell cell) {
        Maze maze = new Maze("# Ünï: 迷路", "", new Grid(3, 2, Wrap.X, tile -> cell), Marks.NONE);
        assertThat(MazeReader.parse(MazeWriter.write(maze))).isEqualTo(maze);
    }

    @Test
    void aBareGridHasItsMarksCostsAndTunnelWorkedOut() {
        MazeFile file = read("bare.txt", "Level one\n" + OURS);
        assertThat(file.maze().marks().player()).isEqualTo(new Tile(1, 1));
        assertThat(file.maze().marks().ghosts()).containsExactly(new Tile(3, 3));
        assertThat(file.maze().grid().cell(new Tile(3, 2)).cost).isEqualTo(3);
        assertThat(file.notes())
                .containsExactly(
                        "line 1, 'Level one', is taken as a title",
                        "opposite open edges are taken as a tunnel (wrap: x)");
    }

    @Test
    void berkeleyGhostsGoByDigitThenLeftThenLowAndOtherCharactersAreFloor() {
        MazeFile file = read("course.lay", """
                %%%%%%
                %2G#P%
                %.GoG%
                %%%%%%%
                """);
        assertThat(file.maze().marks().ghosts())
                .containsExactly(new Tile(2, 2), new Tile(2, 1), new Tile(4, 2), new Tile(1, 1));
        assertThat(rows(file.maze())).containsExactly("######", "#   P#", "#. O #", "######");
        assertThat(file.notes()).hasSize(2).allMatch(note -> note.contains("Berkeley's loader"));
    }

    @Test
    void movingAiGroundIsBareFloorWithOrWithoutTheHeader() {
        Maze maze = read("benchmark.map", MOVING_AI).maze();
        assertThat(rows(maze)).containsExactly("### ", "1", "##  ");
        assertThat(maze.grid().wrap()).isEqualTo(Wrap.NONE);
        assertThat(read("benchmark.map", MOVING_AI.substring(MOVING_AI.indexOf('@')))
                        .maze())
                .isEqualTo(maze);
    }

    @ParameterizedTest
    @ValueSource(chars = {'#', '█'})
    void aCs50MazeIsKnownByItsAAndBAndDoesNotWrap(char wall) {
        MazeFile file = read("cs50.txt", CS50.replace('#', wall));
        assertThat(file.format()).isEqualTo(MazeFormat.CS50);
        assertThat(file.maze().goal()).contains(new Tile(4, 1));
        assertThat(file.maze().grid().wrap()).isEqualTo(Wrap.NONE);
        assertThat(rows(file.maze())).containsExactly("## ##", " P # ", "##   ", "## ##");
    }

    @Test
    void anotherAlphabetIsRefusedUntilALegendExplainsIt() {
        String text = """
                XXXXX
                X*,@X
                XXXXX
                """;
        assertThatThrownBy(() -> read("other.txt", text))
                .hasMessageStartingWith("other.txt, line 1, column 1: unknown characters 'X' '*' ',' '@'")
                .hasMessageContaining("--legend");
        assertThat(rows(MazeReader.parse("other.txt", text, Legend.parse("X=wall, *=Pellet,,=dot,@=player"))
                        .maze()))
                .containsExactly("#####", "#O.P#", "#####");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "12 3\n", "3,12\n", "12x3\n\n"})
    void aSizeLineAboveAGridOfDigitsIsNotTakenForARow(String size) {
        String text = size + """
                111111111111
                100000000001
                111111111111
                """;
        assertThat(rows(MazeReader.parse("digits.txt", text, Legend.parse("1=wall,0=dot"))
                        .maze()))
                .containsExactly("############", "#..........#", "############");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            X         | is not a legend
            X=lava    | 'lava' is not one of wall, floor
            X=mud     | cannot be mud
            """)
    void aBadLegendNamesItsFault(String legend, String cause) {
        assertThatThrownBy(() -> Legend.parse(legend))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cause);
    }

    /** A slash stands for a line break. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            a.txt | " / "                         | a.txt: the file is empty
            a.txt | "####/#P.#/#.P#/####"         | line 3, column 3: a second player
            a.txt | "Title//####/#.?#/####"       | line 4, column 3: unknown character '?'
            a.txt | "####/#\t.#/####"             | line 2, column 2: a tab
            a.txt | "####/#🟦#/####"              | line 2, column 2: an emoji
            a.txt | "####/#...#/#..#/####"        | line 2: this row runs to column 5, past the border at column 4
            a.txt | "####/#..#//####"             | line 3: a blank line inside the grid
            a.txt | "#####/#A.B#/#####"           | line 2, column 2: unknown characters 'A' 'B'
            a.txt | "format: 2/###"               | line 1: format '2' is unknown or from a newer GhostLab
            a.txt | "format: 1/warp: x/###"       | line 2: unknown key 'warp'
            a.txt | "size: 3x3/###/#.#"           | line 1: the size says 3 rows but the grid has 2
            a.txt | "player: 0,0/###/#.#/###"     | line 1: the player at (0, 0) is a wall
            a.txt | "goal: 9,9/###/#.#/###"       | line 1: the goal at (9, 9) is outside the 3x3 maze
            a.txt | "size: 2049x3/###"            | line 1: a maze of 2049x3 tiles is outside the limits
            a.lay | "%%%%/%P%/%%%%"               | line 2: this row ends at column 3 but the first runs to column 4
            a.map | "height 2/width 3/map/.../.." | line 5: this row ends at column 2 but the map is 3 wide
            a.map | "height 2/width 3/map/..."    | the header says 2 rows but the map has 1
            a.map | "height 1/width 3/map/.x."    | line 4, column 2: unknown character 'x'
            a.map | "height 99999999999/width 3/map/..." | outside the limits, 1x1 to 2048x2048
            """)
    void aFaultyFileIsRefusedWithItsPlaceAndCause(String name, String text, String cause) {
        assertThatThrownBy(() -> read(name, text.replace('/', '\n')))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(name)
                .hasMessageContaining(cause);
    }

    @Test
    void eachLimitIsReachedAndOnePastItIsRefused(@TempDir Path folder) {
        assertThat(MazeReader.parse("#".repeat(2048)).grid().width()).isEqualTo(2048);
        assertThatThrownBy(() -> MazeReader.parse("#".repeat(2049))).hasMessageContaining("2048x2048");
        assertThatThrownBy(() -> MazeReader.parse("#\n".repeat(2049))).hasMessageContaining("2048x2048");
        assertThat(Playfield.of(MazeReader.parse("#" + ".".repeat(255))).grid().width())
                .isEqualTo(256);
        assertThatThrownBy(() -> Playfield.of(MazeReader.parse("#" + ".".repeat(256))))
                .hasMessageContaining("256x256");

        Path huge = folder.resolve("huge.txt");
        SafeFiles.save(huge, new byte[TextFiles.MAX_BYTES + 1]);
        assertThatThrownBy(() -> MazeReader.open(huge.toString(), Legend.EMPTY)).hasMessageContaining("16 MB");
    }
}
