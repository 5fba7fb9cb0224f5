package ghostlab.graph.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ghostlab.Damage;
import ghostlab.dice.Dice;
import ghostlab.files.BadInputException;
import ghostlab.files.Bundled;
import ghostlab.files.TextFiles;
import ghostlab.graph.Graph;
import ghostlab.maze.io.MazeReader;
import ghostlab.maze.io.MazeWriter;
import ghostlab.search.Cost;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class GraphReaderTest {
    private static final String XML = """
            <?xml version="1.0"?>
            <SIF><GRAPH>
            <NODE><NAME>S</NAME><INDEX>0</INDEX><TYPE>START</TYPE></NODE>
            <NODE><NAME>A</NAME><INDEX>1</INDEX><TYPE>REGULAR</TYPE></NODE>
            <NODE><NAME>G</NAME><INDEX>2</INDEX><TYPE>GOAL</TYPE></NODE>
            <EDGE><STARTINDEX>0</STARTINDEX><ENDINDEX>1</ENDINDEX><COST>2.0</COST></EDGE>
            <EDGE><STARTINDEX>1</STARTINDEX><ENDINDEX>2</ENDINDEX><COST>3.5</COST></EDGE>
            </GRAPH></SIF>
            """;

    static Stream<String> oneGraph() {
        return Stream.of(
                XML,
                "digraph { S -> A [label=2]; A -> G [weight=3.5, label=\"far\"] }",
                "// ours\r\nstrict graph \"G 1\" {\r\n graph [rankdir=LR]; node [shape=box]\r\n S -- {A} [label=\"2\"]\r\n A -- G [label=3.5]\r\n}",
                "S A 2\nA G 3.5\n",
                "S: A 2\nA: G 3.5\nG:\n",
                "3 2\nS A 2\nA G 3.5\nEND OF INPUT\n",
                "graph = {'S': [('A', 2)], 'A': [('G', 3.5)]}\n",
                "{\"S\": {\"A\": 2}, \"A\": {\"G\": 3.5}}",
                "from,to,cost\nS,A,2\nA,G,3.5\n",
                "Source;Target;Weight\nS;A;2\nA;G;3,5\n",
                "S -> A: 2\nA -> G: 3.5\n",
                "S-A 2\nA-G 3.5\n",
                "digraph { S -> A [label=\"cost=2\"]; A -> G [xlabel=\"3.5 km\"] }",
                "graph { 0 [label=S]; 1 [label=A]; 2 [label=G]; 0 -- 1 [weight=2]; 1 -- 2 [label=3.5] }",
                "S A 2\nA G 3.5\n\nS 3\nA 2\nG 0\n",
                ",S,A,G\nS,0,2,0\nA,2,0,3.5\nG,0,3.5,0\n",
                "[('S', 'A', 2),\n('A', 'G', 3.5)]\n",
                "S A {'weight': 2}\nA G {'weight': 3.5}\n");
    }

    @ParameterizedTest
    @MethodSource("oneGraph")
    void everyFormGivesTheSameEdges(String text) {
        assertThat(GraphReader.isGraphText(text)).isTrue();
        Graph graph = GraphReader.parse("mine", text).graph();
        assertThat(graph.edges().stream()
                        .map(edge -> graph.name(edge.from()) + graph.name(edge.to()) + Cost.exact(edge.cost())))
                .containsExactly("SA2", "AG3.5");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            S A 2~A G -3                                  | line 2 | negative
            digraph {~S -> A~start=X~}                    | line 3 | no node called 'X'
            digraph {~S [h=1]~A~G [h=0]~S -> A -> G~}     | line 3 | 'A' has no h
            graph {~S -> A~}                              | line 2 | digraph
            S A 2~A G 1,250                               | line 2 | two ways
            """)
    void aFaultIsNamedWithItsLine(String text, String line, String cause) {
        assertThatThrownBy(() -> GraphReader.parse("mine", text.replace('~', '\n')))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll(line, cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"arad sibiu rimnicu", "A S R", "Arad, Sibiu, Rimnicu Vilcea"})
    void aNameMayBeShortenedIfItStaysClear(String text, @TempDir Path folder) {
        TextFiles.save(folder.resolve("order.txt"), text);
        assertThat(NameListReader.read(
                                "order.txt",
                                TextFiles.read(folder.resolve("order.txt")),
                                GraphReader.bundled("romania").graph(),
                                100)
                        .items())
                .containsExactly("Arad", "Sibiu", "Rimnicu Vilcea");
    }

    @Test
    void noMazeIsTakenForAGraph() {
        Stream.concat(
                        MazeReader.bundledNames().stream().map(name -> MazeWriter.write(MazeReader.bundled(name))),
                        Stream.of("1 1 1\n1 0 1\n1 0 1\n1 1 1\n", "0,1,0\n0,0,0\n", "S 0 1\n0 0 0\n1 0 G\n"))
                .forEach(text ->
                        assertThat(GraphReader.isGraphText(text)).as(text).isFalse());
    }

    @Test
    void damageGivesAGraphOrAMessage() {
        List<String> texts = Stream.concat(oneGraph(), Stream.of(Bundled.read("mazes/graphs/reopen.dot")))
                .toList();
        Dice dice = new Dice(16);
        long refused = IntStream.range(0, 1100)
                .filter(round -> Damage.isRefused(() -> GraphReader.parse(
                                "mine", Damage.to(texts.get(round % texts.size()), dice))
                        .query(null, null, true, note -> {})))
                .count();
        assertThat(refused).isBetween(100L, 1000L);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "S A B",
                "S, A, B",
                "s -> a -> b",
                "SAB",
                "S\nA\nB\n",
                "['S', 'A', 'B']",
                "1. S\n2. A\n3. B",
                "S(4) A(9) B(2)",
                "My A* search\nExpanded: S A B\nPath: S B",
                "Expanding node S (f=4)\n  pushing A\nExpanding node A (f=9)\nExpanding node B (f=2)\nFound a path",
                "Step 1: expand S, frontier: A B\nStep 2: expand A, frontier: B\nStep 3: expand B, frontier: C",
                "node,f\nS,4\nA,9\nB,2",
                "Order:\nS\nA\nB\nPath:\nS\nB"
            })
    void anOrderIsReadAsPeopleWriteIt(String text, @TempDir Path folder) {
        TextFiles.save(folder.resolve("order.txt"), text);
        assertThat(NameListReader.read(
                                "order.txt",
                                TextFiles.read(folder.resolve("order.txt")),
                                GraphReader.bundled("reopen").graph(),
                                100)
                        .items())
                .containsExactly("S", "A", "B");
    }
}
