package ghostlab.app.command;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlab.files.TextFiles;
import ghostlab.lesson.format.Lessons;
import ghostlab.lesson.format.Part;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The code that lessons print is what students copy, so it is run. */
class LessonListingsTest {
    @TempDir
    Path folder;

    private Path saved(String name) {
        Path file = folder.resolve(name + ".py");
        TextFiles.save(
                file,
                Lessons.bundledNames().stream()
                        .flatMap(lesson -> Lessons.bundled(lesson).steps().stream())
                        .flatMap(step -> step.parts().stream())
                        .flatMap(part -> part instanceof Part.Listing listing
                                        && listing.name().equals(name)
                                ? Stream.of(listing.code())
                                : Stream.empty())
                        .findFirst()
                        .orElseThrow());
        return file;
    }

    @ParameterizedTest
    @ValueSource(strings = {"bfs", "dijkstra", "astar"})
    void eachSearchIsTheAlgorithmThatItsLessonTeaches(String name) {
        assertThat(Run.output(
                        "grade search --algorithm " + name + " --on mud --on romania --on early-goal --on courtyard --",
                        saved(name)))
                .contains("pass");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ambush", "nearest"})
    void eachGhostPlays(String name) {
        assertThat(Run.output(
                                "simulate --maze courtyard --player random --max-ticks 900 --format csv --ghost",
                                "blinky=" + saved(name))
                        .lines())
                .hasSize(2);
    }
}
