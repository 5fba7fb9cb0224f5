package ghostlab.app.command;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlab.files.TextFiles;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LookAheadCommandTest {
    @TempDir
    Path folder;

    private Path tree(String statements) {
        Path file = folder.resolve("tree.dot");
        TextFiles.save(file, "digraph {\n" + statements + "\n}\n");
        return file;
    }

    @Test
    void aTreeWithLabelsForValuesNeedsNothingElse() {
        Path file = tree(
                "A -> {B C}; B -> {b1 b2}; C -> {c1 c2}\nb1 [label=30]; b2 [label=50]; c1 [label=-20]; c2 [label=200]");
        assertThat(Run.output("look-ahead --format csv", file).lines())
                .containsExactly(
                        "algorithm,value,action,generated", "minimax,30,B,6", "alpha-beta,30,B,5", "expectimax,90,C,6");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            A -> B                      | which has no value
            A -> B; B [value=many]      | line 2
            A -> C; B -> C              | two edges lead to
            A -> B; B -> A              | a tree has one root
            agents=0; A -> B            | agents must be from 1
            """)
    void aFaultyTreeIsRefusedWithItsCause(String statements, String message) {
        Run run = Run.of("look-ahead", tree(statements));
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains(message);
    }
}
