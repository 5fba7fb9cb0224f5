package ghostlab.bench;

import ghostlab.app.window.Screen;
import ghostlab.files.ProgramFile;
import ghostlab.files.Progress;
import ghostlab.files.Sheet;
import ghostlab.files.TextFiles;
import ghostlab.ghost.GhostId;
import ghostlab.homework.grading.Grader;
import ghostlab.homework.grading.Rubric;
import ghostlab.lab.paths.model.PathScene;
import ghostlab.maze.io.Legend;
import ghostlab.maze.io.MazeReader;
import ghostlab.play.session.PlaySession;
import ghostlab.play.session.Steps;
import ghostlab.problem.Moves;
import ghostlab.problem.SearchOptions;
import ghostlab.program.Cast;
import ghostlab.program.Programs;
import ghostlab.search.Algorithm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;

/** How soon a saved program's result is in the window, and how long a class's heuristics take to grade. Its argument is a maze. */
public final class ProgramsBenchmark {
    private static final int SAVES = 5;

    private ProgramsBenchmark() {}

    public static void main(String[] args) throws IOException {
        Path folder = Files.createTempDirectory(Benchmarks.scratchFolder(), "programs");
        try (Screen screen = new Screen(folder.resolve("settings"), false)) {
            saves(screen, folder.resolve("mine.py"), 1000);
            saves(screen, folder.resolve("Mine.java"), 2000);
        }
        PathScene scene = PathScene.of(
                        MazeReader.open(args.length > 0 ? args[0] : "classic", Legend.EMPTY)
                                .maze(),
                        Moves.FOUR)
                .withOptions(List.of(SearchOptions.of(Algorithm.ASTAR)));
        grade(scene, folder, ".py");
        grade(scene, folder, ".java");
        System.exit(0);
    }

    /** The slowest save counts, the first included. */
    private static void saves(Screen screen, Path file, int goal) {
        ProgramFile first = Programs.starter(file, ProgramFile.Kind.GHOST);
        String starter = TextFiles.read(file);
        PlaySession session = screen.session;
        double slowest = 0;
        for (int save = 0; save < SAVES; save++) {
            String note = "version " + save;
            boolean isFirst = save == 0;
            slowest = Math.max(slowest, Benchmarks.millisOf(() -> {
                TextFiles.save(file, starter.replace("so I go for him", note));
                if (isFirst) {
                    screen.later(() -> {
                        session.playhead().seek(0);
                        session.playhead().stepDecision(true);
                        Steps.finish(session.playhead());
                        session.game().run(Cast.NONE.with(GhostId.BLINKY, first.now()));
                    });
                }
                screen.awaitText("tab.why", note);
            }));
        }
        Benchmarks.report(
                "save to result, " + first.name(),
                "%.0f ms at worst".formatted(slowest),
                goal + " ms",
                slowest <= goal);
    }

    private static void grade(PathScene scene, Path folder, String extension) throws IOException {
        Path all = Files.createDirectories(folder.resolve("class" + extension));
        for (int student = 0; student < 40; student++) {
            Path file = Programs.starter(all.resolve("s" + student + extension), ProgramFile.Kind.HEURISTIC)
                    .path();
            // Files that differ are each compiled.
            Files.writeString(file, "\n".repeat(student), StandardOpenOption.APPEND);
        }
        Grader grader = new Grader(new Rubric(ProgramFile.Kind.HEURISTIC, List.of(scene), true, List.of(), 1, null));
        List<Sheet> grades = new ArrayList<>();
        double millis = Benchmarks.millisOf(() -> grades.add(grader.grade(List.of(all), Progress.UNWATCHED)));
        long passed = grades.get(0).rows().stream()
                .filter(row -> "pass".equals(row.get(1)))
                .count();
        Benchmarks.report(
                "40 heuristics, " + extension,
                "%.1f s, %d passed".formatted(millis / 1000, passed),
                "10 s",
                millis <= 10_000);
    }
}
