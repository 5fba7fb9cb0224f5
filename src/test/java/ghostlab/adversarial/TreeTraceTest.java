package ghostlab.adversarial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ghostlab.dice.Dice;
import ghostlab.files.BadInputException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TreeTraceTest {
    private static TreeTrace trace(String leaves, GameSearch method, boolean cutsOnEquality) {
        GameTree tree = LeafRow.parse(leaves);
        return new TreeTrace(
                UnfoldedTree.of(tree, tree.depth(), List.of("Max", "Min")).orElseThrow(), method, cutsOnEquality);
    }

    @Test
    void theTextbooksTreeHasOneCutThatLeavesABound() {
        TreeTrace trace = trace("3 12 8 2 4 6 14 5 2", GameSearch.ALPHA_BETA, true);
        int middle = trace.tree().children(0).get(1);
        assertThat(IntStream.range(0, 13).filter(node -> trace.cutOffAt(node) >= 0))
                .containsExactly(middle + 2, middle + 3);
        assertThat(trace.bounds(middle, trace.end())).isEqualTo(new TreeTrace.Bounds(3, 2));
        assertThat(trace.tree().children(0).stream().map(trace::doubt)).containsExactly(0, -1, 0);
        assertThat(trace.step(trace.end()).generated()).isEqualTo(10);
    }

    @Test
    void everyValueShownIsTrueOrTheBoundThatItIsMarkedAs() {
        for (int seed = 0; seed < 300; seed++) {
            Dice dice = Dice.stream(seed, 0);
            String leaves = IntStream.range(0, List.of(16, 27, 32).get(seed % 3))
                    .mapToObj(leaf -> "" + (dice.roll(9) - 4))
                    .collect(Collectors.joining(" "));
            TreeTrace whole = trace(leaves, GameSearch.MINIMAX, true);
            TreeTrace pruned = trace(leaves, GameSearch.ALPHA_BETA, seed % 2 == 0);
            assertThat(pruned.doubt(0)).isZero();
            assertThat(pruned.bestChild(0, pruned.end())).isEqualTo(whole.bestChild(0, whole.end()));
            for (int node = 0; node < whole.tree().size(); node++) {
                if (pruned.cutOffAt(node) < 0) {
                    assertThat((int) Math.signum(whole.value(node) - pruned.value(node)))
                            .as(leaves)
                            .isIn(0, pruned.doubt(node));
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"3, 5, -2, 9", "[[3,5],[-2,9]]", "(3 5) (\u22122 9)", " 3;5;-2;9.0\r\n"})
    void leavesAreReadAsPeopleTypeThem(String typed) {
        assertThat(LeafRow.parse(typed)).isEqualTo(LeafRow.parse("3 5 -2 9"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1 2 3 4 5 6|brackets",
                "(1 2|never closed",
                "1 2)|never opened",
                "() 1 2|empty",
                "1 two|not a number",
                "7|2 to 4,096"
            })
    void aBadRowIsRefusedWithItsCause(String typed, String cause) {
        assertThatThrownBy(() -> LeafRow.parse(typed))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cause);
    }
}
