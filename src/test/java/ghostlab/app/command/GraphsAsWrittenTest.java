package ghostlab.app.command;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlab.files.TextFiles;
import ghostlab.kit.command.ExitCode;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files as people write them give the right answer, or a refusal with its true cause. A ~ stands for a line's end. */
class GraphsAsWrittenTest {
    @TempDir
    Path folder;

    private Path file(String text) {
        TextFiles.save(folder.resolve("mine.txt"), text.replace('~', '\n'));
        return folder.resolve("mine.txt");
    }

    private static String firstRow(String call, Object... more) {
        return Run.output(call, more).lines().skip(1).findFirst().orElseThrow();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            S | G | 7  | S: A,4 G,9~A: G,3~G:
            S | G | 7  | S: A(4), G(9)~A: G(3)
            S | G | 7  | S -> A 4, G 9~A -> G 3
            S | G | 2  | S: A B~A: G~B: A
            G | S | `` | S: A B~A: G~B: A
            S | G | 7  | S: New York 4, G 9~New York: G 3
            0 | 2 | 7  | 0: (1, 4) (2, 9)~1: (2, 3)~2:
            0 | 3 | 2  | 0: 1 2~1: 3~2: 3~3:
            0 | 3 | 2  | 0 -> 1 2~1 -> 0 2 3~2 -> 0~3 -> 1
            S | G | 7  | g = Graph({'S': {'A': 4}, 'A': {'G': 3}})~def go(start):~  parent = {start: None}
            S | G | 1  | // roads~{"S": ["G"], "G": []}
            Start | Goal | 7 | Start: A 4~A: Goal 3
            S | G | 7  | import heapq~g = {  # roads (km)~'S': [('A', 4), ('G', 9)],~'A': [(3, 'G')],~}~print(g['S'])
            S | G | 7  | at = {'S': (0, 1), 'G': (4, 4)}~g = {'S': {'A': 4, 'G': 9}, 'A': {'G': 3}}
            S | G | 2  | {"S": ["A"], "A": ["G"], "G": []}
            0 | 2 | 7  | {0: [(1, 4), (2, 9)], 1: [(2, 3)], 2: []}
            1 | 3 | 7  | 1 2 3~2 3 4~1 3 9
            0 | 2 | 5  | 0 -> 1: 2~1 -> 2: 3
            0 | 2 | 7  | 3~3~0 1 4~1 2 3~0 2 9
            0 | 2 | 7  | 3 3~0 1 4~1 2 3~0 2 9
            1 | 4 | 2  | 4 5~1 2~1 3~2 3~2 4~3 4
            0 | 2 | 7  | edges = [(0, 1, 4), (1, 2, 3), (0, 2, 9)]
            0 | 3 | 12 | 0 4 9 0~4 0 3 11~9 3 0 5~0 11 5 0
            0 | 3 | 12 | [[0, 4, 9, 0],~[4, 0, 3, 11],~[9, 3, 0, 5],~[0, 11, 5, 0]]
            S | G | 7  | S A 4~A G 3~END OF INPUT~S G 1
            S | G | 7  | S A {'weight': np.float64(4.0)}~A G {'weight': np.float64(3.0)}
            S | G | 7  | S -> A 4~G -- A 3
            S | G | 7  | Source,Target,Type,Weight~S,A,Directed,4~G,A,Undirected,3
            S | G | 7  | from to cost~S 1 4~G 1 3
            S | G | 9  | strict digraph { S -> G [label=5]; S -> G [label=9] }
            S | G | 9  | strict graph { S -- G [label=5]; G -- S [label=9]; S -- G [color=red] }
            S | G | 5  | digraph { S -> G [label=5]; S -> G [label=9] }
            S | G | 7  | digraph { S -> A [label=4]; { edge [style=invis]; S -> G } A -> G [label=3] }
            S | G | 7  | digraph { x [style=invis]; S [h=1]; G [h=0]; x -> S [style=invis]; S -> G [label=7] }
            S | G | 4  | digraph { edge [label=2]; S -> {rank=same; A B}; A:e -> G:w }
            S | G | 4  | digraph { start=42; S -> G [label="4\\l", weight=4.0] }
            """)
    void aGraphGivesItsCost(String from, String to, String cost, String text) {
        assertThat(firstRow("solve --algorithm ucs --format csv --from", from, "--to", to, file(text)))
                .contains("," + from + "," + to + "," + cost + ",");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            line 1 | position          | S 50 3~G 51 4~S G 4
            line 1 | position          | 1 50.1 3.2~2 50.4 3.5~1 2 4
            line 1 | position          | 1 10 20~2 20 27~3 30 34~1 2 4~2 3 1
            line 1 | position          | 1 0 2~2 3 1~3 1 1~~1 2 4~2 3 1
            line 1 | position          | id x y~1 2 2~2 3 1
            line 3 | with its h        | S A~A G~S 2~A 1
            line 2 | has no cost       | S A 4~S G~A G 3
            line 1 | not a number      | S G five~S A 4~A G 3
            line 1 | has no cost       | S: A 4, G~A: G 3
            line 1 | has no cost       | digraph { S -> A [label=4]; A -> G [label=3]; S -> G [color=red] }
            line 1 | either could be   | digraph { S -> G [label=2, weight=100] }
            line 1 | may be meant      | digraph { S -> G [label="2/5"] }
            line 1 | may be meant      | digraph { S -> G [distance=5] }
            line 1 | counts            | 3 7~0 1 4~1 2 3
            line 1 | counts            | 3 2 1~1 2 4~1 3 3
            line 1 | is not an edge    | 4 5 0 1~0 1 4~0 2 9
            line 1 | is not an edge    | S 10 A 4 G 9~A 7 G 3
            line 1 | is not one edge   | S -> A -> G~A -> G
            line 1 | one node or several | S -> A G~A -> G
            line 1 | one node or several | S: New York, G~G: S
            line 1 | is not one edge   | S - A - 4~A - G - 3
            line 1 | one node or several | S -> A 4 km~A -> G 3 km
            line 1 | second neighbour  | 0 -> 1 2~1 -> 0 2~2 -> 0 1
            line 1 | three edges       | 0 4 9~4 0 3~9 3 0
            line 1 | where a neighbour | 0: 1 40 2 90~1: 2 30~2:
            line 1 | has no order      | g = {'S': {'A', 'G'}, 'A': {'G'}}
            line 2 | keep one          | g = {'S': ['A'], 'A': ['G']}~cost = {('S', 'A'): 4, ('A', 'G'): 3}
            line 2 | may hold costs    | g = {'S': ['A'], 'A': ['G']}~cost = {'SA': 4, 'AG': 3}
            line 2 | runs no file      | g = {'S': ['A'], 'A': ['G']}~g['S'].append('G')
            line 2 | undirected        | g = {'S': ['A'], 'G': ['A'], 'A': []}~roads = UndirectedGraph(g)
            line 1 | no edge           | {'S': {'S': 0, 'G': 0}, 'G': {'S': 2, 'G': 0}}
            this is | DIMACS           | p sp 2 1~a 1 2 4
            this is | GraphML          | <graphml><graph/></graphml>
            """)
    void aDoubtfulGraphIsRefusedWithItsCauseAndAnExample(String where, String cause, String text) {
        Run run = Run.of("solve --from S --to G", file(text));
        assertThat(run.exit()).isEqualTo(ExitCode.BAD_INPUT);
        assertThat(run.err()).contains(where, cause).doesNotContain("maze", "tile");
        assertThat(run.err().lines()).hasSize(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"from,to,km,time~S,G,4,9", "from,to,miles,toll~S,G,4,9"})
    void oneOfTwoColumnsIsNotPickedAsTheCost(String text) {
        assertThat(Run.of("solve", file(text)).err()).contains("the cost could be in the column");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1 2 3~2 3 4~1 3 9",
                "4~5~0 1 4~0 2 9~1 2 3~1 3 11~2 3 5",
                "0 4 9 0~4 0 3 11~9 3 0 5~0 11 5 0",
                "S: A~A: G",
                "{\"S\": [\"A\"], \"A\": []}"
            })
    void aGraphIsKnownWithNoOptionToHelp(String text) {
        assertThat(firstRow("check --format csv", file(text))).endsWith(",graph");
    }

    @Test
    void neighboursKeepTheOrderOfTheirList() {
        Path lists = file("S: A B~A: B S~B: G A S~G: B");
        assertThat(firstRow("solve --algorithm bfs --show order --format csv --from B --to S", lists))
                .endsWith("B G A");
    }

    @Test
    void aDictionaryThatIsCalledHeuristicGivesH() {
        Path program = file("g = {'S': {'A': 4, 'G': 9}, 'A': {'G': 3}}~heuristic = {'S': 7, 'A': 8, 'G': 0}");
        assertThat(Run.of("check", program).err()).contains("A has h = 8");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            label="90%"         | label="10 %"
            label="p=0.9"       | label="P = .1"
            label="win (0,9)"   | label="lose (1/10)"
            label=win, p=0.9    | label=lose, prob=0.1
            weight=0.9          | weight=0.1
            """)
    void probabilitiesWeighTheMeanHoweverTheyAreWritten(String likely, String unlikely) {
        Path tree = file("digraph { A -> {B c}; B -> x [" + likely + "]; B -> y [" + unlikely
                + "]; x [value=10]; y [value=0]; c [value=6] }");
        assertThat(firstRow("look-ahead --algorithm expectimax --format csv", tree))
                .startsWith("expectimax,9,B,");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            missing or unclear | digraph { A -> B; B -> x [label="90%"]; B -> y; x [value=1]; y [value=0] }
            level maximises    | digraph { A -> x [label=0.9]; A -> y [label=0.1]; x [value=1]; y [value=0] }
            game tree          | ['top', ['left', ('p', 6), ('q', 9)], ['right', ('r', 1), ('s', 20)]]
            a tree of its own  | [[3, 5], [2, 9]]~[[1, 4], [7, 8]]
            game tree          | top: [left, right]~left=6~right=9
            game tree          | {"children": [{"value": 6}, {"value": 9}]}
            """)
    void aDoubtfulTreeIsRefusedWithItsCauseAndAnExample(String cause, String text) {
        Run run = Run.of("look-ahead", file(text));
        assertThat(run.exit()).isEqualTo(ExitCode.BAD_INPUT);
        assertThat(run.err()).contains(cause).doesNotContain("maze").hasLineCount(3);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[3, 5, 2, 9, 12, 5, 23, 23]",
                "# exam~tree = [~  [[3, 5], [2, 9]],~  [[12, 5], [23, 23]],~]~",
                "digraph { A -> {b c}; A -> m [style=invis]; m [style=invis]; b [value=12]; c [label=\"3\\l\"] }"
            })
    void aTreeInAFileGivesItsValue(String text) {
        assertThat(firstRow("look-ahead --algorithm minimax --format csv", file(text)))
                .startsWith("minimax,12,");
    }

    @Test
    void bracketsRoundAWholeRowOfLeavesGroupNothing() {
        assertThat(firstRow("look-ahead --algorithm minimax --format csv --leaves", "[3, 5, 2, 9, 12, 5, 23, 23]"))
                .startsWith("minimax,12,");
    }

    @ParameterizedTest
    @ValueSource(strings = {"+-----+", "-------", "*=====*"})
    void aFrameIsPartOfItsMaze(String frame) {
        Path maze = file("Maze one~" + frame + "~|..x..|~|..x..|~|.....|~|.....|~" + frame);
        assertThat(Run.of("check --legend |=wall,x=wall", maze).exit()).isEqualTo(ExitCode.BAD_INPUT);
        assertThat(firstRow("check --format csv --legend |=wall,x=wall,+=wall,-=wall,*=wall,==wall", maze))
                .contains(",7,6,");
    }

    @Test
    void everyStepOfASearchFromBothEndsIsDrawn() {
        Path roads = file("S -> A 4~A -> B 1~B -> G 5~S -> G 12~A -> H 7~X -> H 0~goal: G,H");
        assertThat(Run.output("solve --algorithm bidirectional --trace", roads)).contains("H G", "G G");
        Run.output("render --algorithm bidirectional --out", folder.resolve("steps.gif"), roads);
        assertThat(folder.resolve("steps.gif")).isNotEmptyFile();
    }
}
