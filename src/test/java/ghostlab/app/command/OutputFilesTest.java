package ghostlab.app.command;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlab.files.TextFiles;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OutputFilesTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "classic --out a.png",
                "classic --ticks 6 --out a.gif",
                "tiny-fork --algorithm bfs,dfs,astar --out a.png",
                "romania --out a.gif"
            })
    void aPictureHasTheSizeAskedFor(String arguments, @TempDir Path pictures) throws IOException {
        String[] parts = arguments.split(" --out ", -1);
        Run.output("render " + parts[0] + " --size 801x450 --out", pictures.resolve(parts[1]));
        BufferedImage image = ImageIO.read(pictures.resolve(parts[1]).toFile());
        assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(801, 450);
    }

    private static final String MAZE = "#####\n#P..#\n#.#.#\n#..O#\n#####\n";

    @TempDir
    Path folder;

    private Run run(String call) {
        String[] words = call.split(" ");
        return Run.of(
                words[0],
                Stream.of(words)
                        .skip(1)
                        .map(word -> word.startsWith("@") ? folder.resolve(word.substring(1)) : word)
                        .toArray());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mine.txt | solve @mine.txt --to 3,3 --worksheet @mine.txt                | is an input
            mine.txt | solve @mine.txt --to 3,3 --worksheet @./mine.txt              | is an input
            mine.txt | simulate --max-ticks 9 --maze @mine.txt --record @mine.txt    | is an input
            mine.txt | simulate --max-ticks 9 --record @mine.txt                     | is not a replay
            a.html   | solve tiny-fork --worksheet @a.html                           | is not a web page
            a.png    | render tiny-fork --out @a.png                                 | is not a PNG
            a.gif    | render tiny-ring --out @a.gif                                 | is not a GIF
            """)
    void anInputOrAFileOfAnotherKindIsReplacedOnlyByForce(String name, String call, String cause) {
        TextFiles.save(folder.resolve(name), MAZE);
        Run refused = run(call);
        assertThat(refused.exit()).isEqualTo(2);
        assertThat(refused.err()).contains(cause, "--force");
        assertThat(folder.resolve(name)).hasContent(MAZE);
        assertThat(run(call + " --force").exit()).isZero();
        assertThat(folder.resolve(name).toFile().length()).isGreaterThan(MAZE.length());
    }

    @ParameterizedTest
    @DisabledOnOs(OS.WINDOWS)
    @ValueSource(
            strings = {
                "solve tiny-fork --worksheet @key.html",
                "simulate --max-ticks 9 --record @game",
                "render tiny-ring --out @a.png"
            })
    void anEarlierOutputIsReplacedAndStaysPrivate(String call) throws IOException {
        Path file = folder.resolve(call.substring(call.indexOf('@') + 1));
        run(call);
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        assertThat(run(call).exit()).isZero();
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
    }
}
