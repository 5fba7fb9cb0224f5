package ghostlab.maze.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ghostlab.Damage;
import ghostlab.dice.Dice;
import ghostlab.maze.Grid;
import ghostlab.maze.Tile;
import ghostlab.maze.Wrap;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One seeded maze, written in each form that people have, must always read back as the same grid. */
class MazeFormsTest {
    private static final String DIGITS = "1=wall,0=floor";

    @TempDir
    Path folder;

    /** A way to write a maze's rows of # and dots. */
    record Form(String name, String legend, Function<List<String>, String> writer) {
        @Override
        public String toString() {
            return name;
        }
    }

    private static Function<List<String>, String> rows(
            String wall, String floor, String between, String before, String after) {
        return rows -> rows.stream()
                .map(row -> row.chars()
                        .mapToObj(cell -> cell == '#' ? wall : floor)
                        .collect(Collectors.joining(between, before, after)))
                .collect(Collectors.joining());
    }

    private static Function<List<String>, String> table(String between) {
        return rows("1", "0", between, "", "\n");
    }

    private static UnaryOperator<String> around(String above, String below) {
        return text -> above + text + below;
    }

    static Stream<Form> forms() {
        return Stream.concat(gridsAndTables(), arrays());
    }

    private static Stream<Form> gridsAndTables() {
        return Stream.of(
                new Form("dots", "", rows("#", ".", "", "", "\n")),
                new Form(
                        "dots with a title and notes",
                        "",
                        rows("#", ".", "", "", "\n")
                                .andThen(
                                        around("Week 3\n------\n", "\nBy the way, mind the gap.\n{\"at\": [1, 1]}\n"))),
                new Form("dots and spaces between", "", rows("#", ".", " ", "", "\n")),
                new Form("dots and two spaces between", "", rows("#", ".", "  ", " ", " \n")),
                new Form("a Python string", "", rows -> "MAZE = \"\"\"" + String.join("\n", rows) + "\"\"\"\n"),
                new Form("a template string", "", rows -> "const maze = `" + String.join("\n", rows) + "`;\n"),
                new Form("other characters", "@=wall,-=floor", rows("@", "-", "", "", "\r\n")),
                new Form("digits", DIGITS, table("")),
                new Form("digits below numbers", DIGITS, table("").andThen(around("1 1\n", ""))),
                new Form("commas", DIGITS, table(",")),
                new Form("commas at the ends too", DIGITS, rows("1", "0", ", ", "", ",\r\n")),
                new Form("semicolons below a title", DIGITS, table(";").andThen(around("My maze;;\n\n", ";;;\n"))),
                new Form("tabs", DIGITS, table("\t")),
                new Form("spaces below a size", DIGITS, table(" ").andThen(around("12 10\n", ""))),
                new Form("quoted cells", DIGITS, rows("\"1\"", "\"0\"", ",", "", "\n")),
                new Form("signed codes", "-2=wall,10=floor", rows("-2", "10", " ", " ", "\n")),
                new Form("aligned codes", "10=wall,0=floor", rows(" 10", "  0", "", "", "\n")),
                new Form("words", "rock=wall,grass=floor", rows("rock", "grass", ",", "", "\n")),
                new Form(
                        "NumPy's savetxt",
                        DIGITS,
                        rows("1.000000000000000000e+00", "0.000000000000000000e+00", " ", "", "\n")));
    }

    private static Stream<Form> arrays() {
        return Stream.of(
                new Form(
                        "indexed names",
                        "T[1]=wall,OPEN=floor",
                        rows("T[1]", "OPEN", ", ", "[", "],\n").andThen(around("[\n", "]"))),
                new Form(
                        "NumPy's print",
                        DIGITS,
                        rows("1.", "0.", " ", " [", "]\n").andThen(around("[", "]"))),
                new Form(
                        "Python",
                        DIGITS,
                        rows("1", "0", ", ", "    [", "],  # a row\n").andThen(around("# My maze\nmaze = [\n", "]\n"))),
                new Form(
                        "Python's tuples",
                        "True=wall,False=floor",
                        rows("True", "False", ", ", "(", "),\n")
                                .andThen(around("grid = np.array((", "), dtype=bool)"))),
                new Form(
                        "Python's characters",
                        "",
                        rows("'#'", "' '", ", ", "[", "],\n").andThen(around("[", "]"))),
                new Form(
                        "Java",
                        DIGITS,
                        rows("1", "0", ",", "  {", "}, // row\n")
                                .andThen(around("static final int[][] MAP = new int[][] {\n", "};\n"))),
                new Form(
                        "JavaScript's flat array",
                        DIGITS,
                        rows("1", "0", ", ", "  ", ",\n").andThen(around("const layout = [\n", "]"))),
                new Form(
                        "strings",
                        "X=wall",
                        rows("X", " ", "", "  \"", "\",\n").andThen(around("String[] rows = {\n", "};"))),
                new Form("strings with no brackets", "", rows("#", " ", "", "\"", "\\n\" +\n")),
                new Form(
                        "JSON",
                        DIGITS,
                        rows("1", "0", ",\n", "[", "],")
                                .andThen(text -> "{\"name\": \"a\", \"grid\": [" + text.replaceFirst(",$", "")
                                        + "], \"start\": [1, 1]}")));
    }

    /** A third have a border, a third none, and a third a top row with no wall. */
    private static List<String> seeded(int seed) {
        Dice dice = new Dice(seed);
        int width = 5 + dice.roll(20);
        int height = 4 + dice.roll(12);
        BiPredicate<Integer, Integer> wall = (x, y) -> {
            boolean edge = x == 0 || y == 0 || x == width - 1 || y == height - 1;
            return !(seed % 3 == 2 && y == 0)
                    && ((seed % 3 == 0 && edge) || (x == 1 && y == 1) || (x + y != 3 && dice.roll(10) < 3));
        };
        return IntStream.range(0, height)
                .mapToObj(y -> IntStream.range(0, width)
                        .mapToObj(x -> wall.test(x, y) ? "#" : ".")
                        .collect(Collectors.joining()))
                .toList();
    }

    private static void assertReadAs(List<String> rows, MazeFile read, String written) {
        Grid grid = read.maze().grid();
        assertThat(IntStream.range(0, grid.height())
                        .mapToObj(y -> IntStream.range(0, grid.width())
                                .mapToObj(x -> grid.cell(new Tile(x, y)).cost == 1
                                        ? "."
                                        : "" + grid.cell(new Tile(x, y)).symbol)
                                .collect(Collectors.joining())))
                .as(written)
                .isEqualTo(rows);
        assertThat(grid.wrap()).isEqualTo(Wrap.NONE);
    }

    @ParameterizedTest
    @MethodSource("forms")
    void everyFormOfTextGivesTheSameGrid(Form form) {
        for (int seed = 0; seed < 60; seed++) {
            String text = form.writer().apply(seeded(seed));
            assertReadAs(seeded(seed), MazeReader.parse("maze.txt", text, Legend.parse(form.legend())), text);
        }
    }

    @ParameterizedTest
    @MethodSource("forms")
    void seededDamageToEveryFormGivesAMazeOrAClearError(Form form) {
        Dice dice = new Dice(form.name().length());
        String text = form.writer().apply(seeded(3));
        assertThat(Stream.generate(() -> Damage.to(text, dice))
                        .limit(80)
                        .filter(damaged -> Damage.isRefused(
                                () -> MazeReader.parse("maze.txt", damaged, Legend.parse(form.legend())))))
                .isNotEmpty();
    }

    @Test
    void spacesAsFloorAndDigitsAsCostsGiveTheSameGrid() {
        for (int seed = 0; seed < 60; seed++) {
            String spaces = rows("#", " ", "", "", "\n").apply(seeded(seed));
            assertReadAs(seeded(seed), MazeReader.parse("maze.txt", spaces, Legend.EMPTY), spaces);
            List<String> muddy = seeded(3 * seed + 1).stream()
                    .map(row -> row.replace('#', '7'))
                    .map(row -> "35" + row + "24")
                    .toList();
            for (String between : List.of("", ",", " ")) {
                String costs = muddy.stream()
                        .map(row -> String.join(between, row.replace('.', '1').split("")))
                        .collect(Collectors.joining("\n"));
                assertReadAs(muddy, MazeReader.parse("maze.txt", costs, Legend.EMPTY), costs);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 8})
    void aPictureGivesTheSameGridWhetherOrNotItWasEnlarged(int side) throws IOException {
        Path file = folder.resolve("maze.png");
        for (int seed = 0; seed < 30; seed++) {
            List<String> rows = seeded(seed);
            BufferedImage picture =
                    new BufferedImage(side * rows.get(0).length(), side * rows.size(), BufferedImage.TYPE_INT_RGB);
            for (int pixel = 0; pixel < picture.getWidth() * picture.getHeight(); pixel++) {
                int x = pixel % picture.getWidth();
                int y = pixel / picture.getWidth();
                picture.setRGB(x, y, rows.get(y / side).charAt(x / side) == '#' ? 0 : 0xFFFFFF);
            }
            ImageIO.write(picture, "png", file.toFile());
            assertReadAs(rows, MazeReader.open(file.toString(), Legend.EMPTY), "seed " + seed);
        }
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 50));
        assertThatThrownBy(() -> MazeReader.open(file.toString(), Legend.EMPTY))
                .hasMessageContaining("damaged or cut short");
    }
}
