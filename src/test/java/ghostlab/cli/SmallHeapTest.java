package ghostlab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlab.ChildJvm;
import ghostlab.Main;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Inputs at the stated limits, in a JVM with 256 MB. */
class SmallHeapTest {
    @TempDir
    Path folder;

    private String file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text).toString();
    }

    private Run run(String... args) throws IOException, InterruptedException {
        Path out = folder.resolve("out");
        Path err = folder.resolve("err");
        int exit = ChildJvm.of("-Xmx256m", Main.class, args)
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start()
                .waitFor();
        return new Run(exit, Files.readString(out), Files.readString(err));
    }

    @Test
    void runawayTracesLeaveEveryStudentARow() throws IOException, InterruptedException {
        String runaway = file("runaway.txt", "3,1\n2,1\n".repeat(1_900_000));
        String good = file("good.txt", "3,1\n2,1\n1,1\n1,2\n1,3\n2,3\n");
        assertThat(run("mark", "tiny-fork", runaway, runaway, runaway, good, "--format=csv")
                        .out()
                        .lines()
                        .skip(1))
                .extracting(row -> row.split(",")[2])
                .containsExactly("wrong", "wrong", "wrong", "pass");
    }

    @Test
    void aQuarterOfAMillionSituationsAreDecided() throws IOException, InterruptedException {
        String situations = file(
                "many.csv",
                "ghost,mode,ghost_x,ghost_y,ghost_dir,pac_x,pac_y,pac_dir,blinky_x,blinky_y\n"
                        + "pinky,chase,6,5,right,21,20,up,12,11\n".repeat(250_000));
        assertThat(run("decide", situations, "--ghosts=arcade")
                        .out()
                        .lines()
                        .filter(row -> row.endsWith("down"))
                        .count())
                .isEqualTo(250_000);
    }

    @Test
    void aQuarterOfAMillionScenariosPrintAsOneJsonArray() throws IOException, InterruptedException {
        String scenarios = file("many.scen", "0 ring 5 5 1 1 2 3 3\n".repeat(250_000));
        String json = run("solve", "tiny-ring", "--scenarios", scenarios, "--format=json")
                .out();
        assertThat(json.lines().filter(row -> row.endsWith("},")).count()).isEqualTo(499_999);
        assertThat(json.startsWith("[\n {") && json.endsWith("}\n]\n")).isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "solve --trace, 2, limit of 2000 expansions",
        "render --out=OUT, 2, the limit for this many panes",
        "render --out=OUT --algorithm=astar, 0, ''"
    })
    void theLargestRoomIsSearchedOrRefusedByALimit(String call, int exit, String says)
            throws IOException, InterruptedException {
        String room = file("room.map", (".".repeat(2048) + "\n").repeat(2048));
        Run run = run(Stream.concat(Stream.of(call.split(" ")), Stream.of(room, "--from=0,0", "--to=2047,2047"))
                .map(word -> word.replace("OUT", folder.resolve("room.png").toString()))
                .toArray(String[]::new));
        assertThat(run.exit()).as(run.err()).isEqualTo(exit);
        assertThat(run.err()).contains(says);
    }
}
