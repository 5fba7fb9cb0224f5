package ghostlab.homework.command;

import ghostlab.files.ProgramFile;
import ghostlab.files.Progress;
import ghostlab.files.Sheet;
import ghostlab.homework.grading.Grader;
import ghostlab.homework.grading.Rubric;
import ghostlab.kit.command.ExitCode;
import ghostlab.kit.command.TableCommand;
import ghostlab.lab.paths.command.ProblemOptions;
import ghostlab.lab.paths.command.QueryOptions;
import ghostlab.lab.paths.model.PathScene;
import ghostlab.problem.Moves;
import ghostlab.problem.SearchOptions;
import ghostlab.search.Algorithm;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@picocli.CommandLine.Command(
        name = "grade",
        sortOptions = false,
        description = "Runs students' programs, with your rights, and grades each. Exits 1 unless all pass.")
public final class GradeCommand extends TableCommand {
    @Parameters(index = "0", paramLabel = "heuristic|search|ghost|player")
    private ProgramFile.Kind kind;

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "PROGRAM",
            description = "Files, or folders that hold a file or a folder for each student.")
    private List<Path> programs;

    @Option(names = "--on", arity = "1..*", required = true, paramLabel = "PROBLEM", description = "Mazes or graphs.")
    private List<String> problems = List.of();

    @Option(
            names = "--expansions",
            split = ",",
            paramLabel = "N",
            description = "Thresholds for the expansions on all the problems together. Each one met earns a share.")
    private List<Integer> expansions = List.of();

    @Option(
            names = "--games",
            paramLabel = "N",
            description = "For a ghost or a player: the games on each maze, on seeds from 1 (default: 20).")
    private int games = Rubric.USUAL_GAMES;

    @Option(
            names = "--score",
            paramLabel = "N",
            description =
                    "The mean score that earns 100, for a player to reach or for ghosts to hold him to (default: that of the careful autopilot, or of four ghosts that always chase).")
    private @Nullable Integer score;

    @Mixin
    private ProblemOptions problem = new ProblemOptions();

    @Mixin
    private QueryOptions options = new QueryOptions();

    @Override
    public Integer call() {
        List<SearchOptions> claimed = options.algorithmsOr(Algorithm.ASTAR).subList(0, 1);
        QueryOptions.refusePrograms(claimed, "--algorithm or --heuristic of grade");

        List<PathScene> scenes = problems.stream()
                .map(name -> kind.plays()
                        ? PathScene.of(problem.openMaze(name, spec).maze(), Moves.FOUR)
                        : problem.open(name, spec))
                .map(scene -> options.applyTo(scene, claimed))
                .toList();
        Sheet grades = new Grader(new Rubric(kind, scenes, options.algorithms != null, expansions, games, score))
                .grade(programs, Progress.UNWATCHED);
        print(grades);
        return grades.rows().stream().allMatch(row -> "pass".equals(row.get(1))) ? ExitCode.OK : ExitCode.CHECK_FAILED;
    }
}
