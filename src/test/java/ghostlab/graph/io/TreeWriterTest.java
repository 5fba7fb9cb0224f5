package ghostlab.graph.io;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlab.adversarial.GameTree;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TreeWriterTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            label="90%"      | label="10%"
            p="1/3"          | p="2/3"
            label=win, p=1   | label=lose, p=0
            """)
    void probabilitiesSurviveSaving(String first, String second) {
        GameTree tree = TreeReader.parse(
                "t", "digraph { A -> B; B -> x [" + first + "]; B -> y [" + second + "]; x [value=1]; y [value=2] }");
        assertThat(tree.nodes().get(1).branches().get(1).weight()).isLessThan(1);
        assertThat(TreeReader.parse("t", TreeWriter.write(tree))).isEqualTo(tree);
    }
}
