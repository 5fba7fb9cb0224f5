package ghostlab.kit.words;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import ghostlab.files.Bundled;
import ghostlab.files.Names;
import ghostlab.files.TextFiles;
import ghostlab.ghost.Phrase;
import ghostlab.maze.Tile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WordsTest {
    private static final Pattern USE = Pattern.compile(
            "(?:Words\\.of|Phrase\\.of|\\.say|Widgets\\.(?:quiet|heading|combo|spinner|dropDown|stepper)|new TextPanel|new ChartView|Tables\\.table)\\(\\s*\"([\\w.-]*\\w)\"[,)]");
    private static final Pattern VERB =
            Pattern.compile("(?:new UiAction|UiAction\\.toggle)\\(\\s*\"([\\w-]*\\w)\",\\s*(?:\\(\\) ->|[\\w.()]+::)");

    @Test
    void everyKeyThatTheSourceSpellsOutIsInTheBundle() throws IOException {
        List<String> keys = new ArrayList<>();
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            files.filter(Files::isRegularFile).map(TextFiles::read).forEach(source -> {
                USE.matcher(source)
                        .results()
                        .filter(use -> !source.contains("host" + use.group()))
                        .forEach(use -> keys.add(use.group(1)));
                VERB.matcher(source).results().forEach(use -> keys.add("action." + use.group(1)));
            });
        }
        assertThat(keys)
                .hasSizeGreaterThan(200)
                .filteredOn(key -> !Words.has(key))
                .isEmpty();
    }

    /** A label is found by its enum's name, so renaming one would silently show its constants in capitals. */
    @Test
    void everyGroupOfLabelsBelongsToAnEnumAndCoversIt() {
        Set<String> groups = lines().filter(line -> line.matches("[A-Z]\\w+\\..*"))
                .map(line -> line.substring(0, line.indexOf('.')))
                .collect(Collectors.toSet());
        List<JavaClass> enums = new ClassFileImporter()
                .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS).importPackages("ghostlab").stream()
                        .filter(JavaClass::isEnum)
                        .toList();
        assertThat(groups)
                .hasSizeGreaterThan(15)
                .allSatisfy(group -> assertThat(enums)
                        .as(group)
                        .anyMatch(type -> type.getSimpleName().equals(group)
                                && Stream.of(type.reflect().getEnumConstants())
                                        .allMatch(constant -> Words.has(group + "." + Names.of((Enum<?>) constant)))));
    }

    @Test
    void aStudentsRuleMayGiveItsSentenceInPlaceOfAKey() {
        assertThat(Words.of(Phrase.of("Mirrored, that is {0}.", new Tile(3, 4))))
                .isEqualTo("Mirrored, that is (3, 4).");
    }

    @Test
    void noPatternHasAStraightApostropheForMessageFormatToSwallow() {
        assertThat(lines().filter(line -> line.contains("{0") && !line.startsWith("#")))
                .noneMatch(line -> line.contains("'"));
    }

    @Test
    void noKeyIsInTwoPlaces() {
        assertThat(lines().filter(line -> line.matches("\\w.*")).map(line -> line.split(" ", 2)[0]))
                .doesNotHaveDuplicates();
    }

    private static Stream<String> lines() {
        return Bundled.read("bundled-words.txt")
                .lines()
                .flatMap(feature ->
                        Bundled.read("words/" + feature + ".properties").lines());
    }
}
