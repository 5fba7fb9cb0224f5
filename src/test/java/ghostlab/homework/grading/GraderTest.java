package ghostlab.homework.grading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ghostlab.files.ProgramFile;
import ghostlab.files.Progress;
import ghostlab.graph.io.GraphReader;
import ghostlab.lab.paths.model.PathScene;
import ghostlab.maze.io.MazeReader;
import ghostlab.problem.Moves;
import ghostlab.problem.SearchOptions;
import ghostlab.program.Programs;
import ghostlab.program.Starters;
import ghostlab.search.Algorithm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Full marks mean right, no work earns nothing, and a doubt leaves a blank. */
class GraderTest {
    private static final String ASTAR = """
            import heapq
            def search(problem):
                g, parent, heap, done = {problem.start: 0}, {problem.start: None}, [(0, problem.start)], set()
                while heap:
                    state = heapq.heappop(heap)[1]
                    if problem.is_goal(state):
                        path = [state]
                        while parent[path[0]] is not None:
                            path.insert(0, parent[path[0]])
                        return path
                    if state not in done:
                        done.add(state)
                        for near, cost in problem.successors(state):
                            if g[state] + cost < g.get(near, 1e18):
                                g[near] = g[state] + cost
                                parent[near] = state
                                heapq.heappush(heap, (g[near] + problem.heuristic(near), near))
            """;
    private static final String H = "def heuristic(state, problem):\n    return ";
    private static final String MANHATTAN = "abs(state.x - problem.goal.x) + abs(state.y - problem.goal.y)";

    @TempDir
    Path folder;

    private void hand(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }

    private List<List<Object>> graded(ProgramFile.Kind kind, String problem) {
        PathScene scene = problem.equals("romania")
                ? PathScene.of(GraphReader.open(problem, null, false).toDraw(note -> {}))
                : PathScene.of(MazeReader.bundled(problem), Moves.FOUR);
        return new Grader(new Rubric(
                        kind,
                        List.of(scene.withOptions(List.of(SearchOptions.of(Algorithm.ASTAR)))),
                        true,
                        List.of(),
                        10,
                        null))
                .grade(List.of(folder), Progress.UNWATCHED)
                .rows();
    }

    private void assertScores(List<List<Object>> rows, Integer... scores) {
        assertThat(rows).as("%s", rows).extracting(row -> row.get(2)).containsExactly((Object[]) scores);
    }

    @Test
    void aSearchNeedsTheCheapestPathAndSomeWork() throws IOException {
        hand("a.py", ASTAR);
        hand("b.py", ASTAR.replace("parent[near] = state", "parent.setdefault(near, state)"));
        Programs.starter(folder.resolve("c.py"), ProgramFile.Kind.SEARCH);
        hand("d.py", "def search(problem):\n    raise SystemExit\n");
        hand("e.docx", "not a program");
        hand("f.py", "import a_library_that_is_not_here\n" + ASTAR);
        assertScores(graded(ProgramFile.Kind.SEARCH, "romania"), 100, 50, 0, 0, null, null);
    }

    @Test
    void aCorrectSearchLosesNothingForHowItIsWritten() throws IOException {
        hand("a.py", ASTAR.replace("return path", "print([problem.successors(each) for each in path]); return path"));
        hand("b.py", ASTAR.replace("return path", "return [(each.x, each.y) for each in path]"));
        hand("c.py", ASTAR.replace("    while heap:", "    print(problem.successors(problem.start))\n    while heap:"));
        hand("d/src/main.py", ASTAR.replace("import heapq", "from queue import heapq_of_mine as heapq"));
        hand("d/src/queue.py", "import heapq as heapq_of_mine\n");
        hand("e.py", ASTAR.replace("return path", "return path[1:]"));
        assertScores(graded(ProgramFile.Kind.SEARCH, "courtyard"), 100, 100, 100, 100, 100);
    }

    @Test
    void aSearchThatCannotBeConfirmedGoesToReview() throws IOException {
        hand("greedy.py", ASTAR.replace("g[near] + problem.heuristic", "problem.heuristic"));
        hand("own-h.py", ASTAR.replace("problem.heuristic(near)", "abs(near[0] - problem.goal[0])"));
        hand(
                "renamed.py",
                Starters.text(ProgramFile.of(Path.of("a.py"), ProgramFile.Kind.SEARCH))
                        .replace("untried", "left"));
        Files.createDirectory(folder.resolve("z"));
        assertScores(graded(ProgramFile.Kind.SEARCH, "courtyard"), null, null, 0, null);
    }

    @Test
    void aProgramHasItsOwnFilesAndNeverAClassmates() throws IOException {
        String java =
                "import ghostlab.student.*;\n%s class Mine { double heuristic(State s, Problem p) { return Gap.of(s, p.goal()); } }";
        String gap =
                " class Gap { static int of(ghostlab.student.Place a, ghostlab.student.Place b) { return Math.abs(a.x() - b.x()) + Math.abs(a.y() - b.y()); } }\n";
        hand("a.java", java.formatted(gap));
        hand("b/Renamed.java", java.formatted("public"));
        hand("b/tools/Gap.java", "public" + gap);
        hand("c.java", java.formatted(""));
        hand("d.py", "from e import heuristic\n");
        hand("e.py", H + MANHATTAN);
        assertScores(graded(ProgramFile.Kind.HEURISTIC, "courtyard"), 100, 100, null, null, 100);
    }

    @Test
    void aHeuristicIsGradedByWhatItSaves() throws IOException {
        hand("a.py", H + "0");
        hand("b.py", H + "500");
        hand("c.py", H + "problem.distance(state, problem.goal)");
        hand("d.py", H + "problem.heuristic(state)");
        hand("e.py", H + "(" + MANHATTAN + ") / 2");
        List<List<Object>> rows = graded(ProgramFile.Kind.HEURISTIC, "courtyard");
        assertScores(rows.subList(0, 4), 0, 0, null, null);
        assertThat(rows.get(3).get(3).toString())
                .as("problem.heuristic is ours")
                .contains("would score 100");
        assertThat((Integer) rows.get(4).get(2)).isBetween(1, 99);
    }

    @Test
    void aGhostThatNeverHuntsEarnsLittleAndIsNeverAskedWhileBlue() throws IOException {
        hand(
                "a.py",
                "def target(view):\n    assert view.mode != 'frightened' and not view.me.frightened\n    return 0, 0\n");
        List<Object> row = graded(ProgramFile.Kind.GHOST, "classic").get(0);
        assertThat(row.get(1)).as("%s", row).isEqualTo("fail");
        assertThat((Integer) row.get(2)).isLessThanOrEqualTo(20);
    }

    @ParameterizedTest
    @ValueSource(strings = {"no-such-python", "java"})
    void aMissingOrStubPythonStopsTheRun(String command) throws IOException {
        hand("a.py", ASTAR);
        System.setProperty("ghostlab.python", command);
        try {
            assertThatThrownBy(() -> graded(ProgramFile.Kind.SEARCH, "romania")).hasMessageContaining("needs Python 3");
        } finally {
            System.clearProperty("ghostlab.python");
        }
    }

    @Test
    @Timeout(60)
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It has no process groups")
    void aProcessThatAProgramLeavesBehindIsEndedAndHoldsNothingUp(@TempDir Path notes) throws IOException {
        hand("a.py", """
                import os, subprocess, sys
                def search(problem):
                    child = subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(600)'])
                    with open(r'%s', 'w') as note:
                        note.write(str(child.pid))
                    os._exit(1)
                """.formatted(notes.resolve("pid")));
        assertScores(graded(ProgramFile.Kind.SEARCH, "romania"), 0);
        assertThat(ProcessHandle.of(Long.parseLong(Files.readString(notes.resolve("pid"))))
                        .flatMap(child -> child.info().command()))
                .isEmpty();
    }
}
