package ghostlab.search.loop;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlab.search.Algorithm;
import ghostlab.search.Cost;
import ghostlab.search.GoalTest;
import ghostlab.search.Heuristic;
import ghostlab.search.Move;
import ghostlab.search.Problem;
import ghostlab.search.Repeats;
import ghostlab.search.Search;
import ghostlab.search.Strategy;
import ghostlab.search.trace.Outcome;
import ghostlab.search.trace.SearchStep;
import ghostlab.search.trace.Trace;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The loop on a problem that is no maze: a graph whose h never overestimates, but is not consistent. */
class SearchLoopTest {
    private static final String NAMES = "SABCG";
    private static final List<String> EDGES = List.of("SA1", "SB1", "AC1", "BC2", "CG3");
    private static final int[] H = {2, 4, 1, 1, 0};

    private record Graph(Strategy strategy) implements Search, Problem {
        @Override
        public Problem problem() {
            return this;
        }

        @Override
        public Heuristic heuristic() {
            return state -> H[state] * Cost.STEP;
        }

        @Override
        public int start() {
            return 0;
        }

        @Override
        public boolean isGoal(int state) {
            return name(state).equals(goalName());
        }

        @Override
        public Move[] moves(int state) {
            return EDGES.stream()
                    .filter(edge -> edge.startsWith(name(state)))
                    .map(edge -> new Move(NAMES.indexOf(edge.charAt(1)) - state, (edge.charAt(2) - '0') * Cost.STEP))
                    .toArray(Move[]::new);
        }

        @Override
        public int size() {
            return NAMES.length();
        }

        @Override
        public String name(int state) {
            return NAMES.substring(state, state + 1);
        }

        @Override
        public String goalName() {
            return "G";
        }
    }

    private static String names(int[] states) {
        return IntStream.of(states)
                .mapToObj(state -> NAMES.substring(state, state + 1))
                .collect(Collectors.joining());
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            BFS,      LATE,  FIRST_WINS,       SABC,  SACG, 5
            DFS,      LATE,  NEWEST_WINS,      SBC,   SBCG, 6
            DIJKSTRA, LATE,  CHEAPER_REPLACES, SABC,  SACG, 5
            ASTAR,    LATE,  CHEAPER_REPLACES, SBCA,  SBCG, 6
            ASTAR,    LATE,  REOPEN,           SBCAC, SACG, 5
            ASTAR,    LATE,  NEVER_REMEMBERED, SBCAC, SACG, 5
            ASTAR,    EARLY, REOPEN,           SBC,   SBCG, 6
            """)
    void eachRuleGivesTheOrderAndPathWorkedOutByHand(
            Algorithm algorithm, GoalTest test, Repeats repeats, String order, String path, int cost) {
        Trace trace = new Searcher().trace(new Graph(Strategy.of(algorithm).with(test, repeats)));
        assertThat(List.of(
                        names(trace.order()),
                        names(trace.path()),
                        trace.outcome().cost()))
                .containsExactly(order, path, cost * Cost.STEP);
        for (int done = 0; done <= trace.expansions(); done++) {
            assertThat(trace.after(done).open()).hasSize(trace.openSizes()[done]);
        }
    }

    @Test
    void aReopenedStateIsOpenAgain() {
        Trace trace =
                new Searcher().trace(new Graph(Strategy.of(Algorithm.ASTAR).with(GoalTest.LATE, Repeats.REOPEN)));
        assertThat(Stream.of(3, 4, 5).map(done -> trace.after(done).status(NAMES.indexOf('C'))))
                .containsExactly(SearchStep.Status.CLOSED, SearchStep.Status.OPEN, SearchStep.Status.CLOSED);
    }

    @Test
    void aSearchStopsAtItsLimitOfNodesAndSaysSo() {
        assertThat(new Searcher().run(new Graph(Strategy.of(Algorithm.BFS)), 3))
                .extracting(Outcome::gaveUp, Outcome::found, Outcome::generated)
                .containsExactly(true, false, 3);
    }
}
