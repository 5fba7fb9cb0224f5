package ghostlab.lab.paths.command;

import ghostlab.files.BadInputException;
import ghostlab.files.Progress;
import ghostlab.kit.command.ExitCode;
import ghostlab.kit.command.Table;
import ghostlab.kit.command.TableCommand;
import ghostlab.lab.paths.model.Marking;
import ghostlab.problem.ConfiguredSearch;
import ghostlab.problem.SearchOptions;
import ghostlab.search.Algorithm;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@picocli.CommandLine.Command(
        name = "mark",
        sortOptions = false,
        description =
                "Marks students' orders of expansion, as their programs print them. Any textbook form and tie order passes. The algorithm defaults to astar.")
public final class MarkCommand extends TableCommand {
    @Parameters(index = "0", paramLabel = "MAZE|GRAPH")
    private String mazeName;

    @Parameters(index = "1..*", arity = "1..*", paramLabel = "TRACE", description = "Files, or folders of them.")
    private List<Path> traces;

    @Mixin
    private ProblemOptions problem = new ProblemOptions();

    @Mixin
    private QueryOptions options = new QueryOptions();

    @Override
    public Integer call() {

        List<SearchOptions> algorithms = options.algorithmsOr(Algorithm.ASTAR);
        QueryOptions.refusePrograms(algorithms, "mark");
        if (algorithms.size() != 1) {
            throw new BadInputException("traces are marked against one algorithm at a time");
        }
        List<ConfiguredSearch> forms =
                options.applyTo(problem.open(mazeName, spec), algorithms).formsToMark();
        Table table = table("file", "algorithm", "result", "steps", "wrong_step", "reason", "form", "mistake");
        int worst = ExitCode.OK;

        for (Marking marking : Marking.ofAll(traces, forms, Progress.UNWATCHED)) {
            marking.notes().forEach(notes(marking.file()));
            table.add(
                    marking.file().toString(),
                    algorithms.get(0).algorithm(),
                    marking.result(),
                    marking.steps(),
                    marking.wrongStep() == 0 ? null : marking.wrongStep(),
                    orNone(marking.reason()),
                    orNone(marking.form()),
                    orNone(marking.mistake()));
            if (marking.result() == Marking.Result.UNREADABLE) {
                say(marking.reason());
                worst = ExitCode.BAD_INPUT;
            } else if (marking.result() != Marking.Result.PASS) {
                worst = Math.max(worst, ExitCode.CHECK_FAILED);
            }
        }
        table.finish();
        return worst;
    }

    private static @Nullable String orNone(String text) {
        return text.isEmpty() ? null : text;
    }
}
