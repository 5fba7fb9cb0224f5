package ghostlab.homework.command;

import ghostlab.files.Progress;
import ghostlab.homework.Homework;
import ghostlab.homework.HomeworkMarker;
import ghostlab.homework.LessonCollector;
import ghostlab.homework.Roster;
import ghostlab.kit.command.ExitCode;
import ghostlab.kit.command.Subcommand;
import ghostlab.kit.command.TableCommand;
import ghostlab.kit.words.Words;
import ghostlab.search.Algorithm;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@picocli.CommandLine.Command(
        name = "homework",
        description = "Sets a different problem for each student, and marks what they hand in.",
        subcommands = {HomeworkCommand.New.class, HomeworkCommand.Mark.class, HomeworkCommand.Collect.class})
public final class HomeworkCommand {
    @picocli.CommandLine.Command(
            name = "new",
            sortOptions = false,
            description = "Writes a problem, a sheet and a key for each student of a roster.")
    static final class New extends Subcommand {
        @Parameters(paramLabel = "ROSTER.csv", description = "It has an id column, and may have names.")
        private Path roster;

        @Option(names = "--out", required = true, paramLabel = "DIR", description = "A new or empty folder.")
        private Path out = Path.of("");

        @Option(names = "--on", paramLabel = "maze|graph", description = "Default: maze.")
        private Homework.Kind kind = Homework.Kind.MAZE;

        @Option(
                names = "--algorithm",
                paramLabel = "NAME",
                description = "bfs, dfs, dijkstra, greedy or astar (the default).")
        private Algorithm algorithm = Algorithm.ASTAR;

        @Option(
                names = "--seed",
                paramLabel = "S",
                description =
                        "Another seed gives other problems (default: one drawn at random, so that no student can make the keys).")
        private @Nullable Long seed;

        @Override
        public Integer call() {
            Homework homework =
                    Homework.set(kind, algorithm, seed, Roster.read(roster, notes(roster)), out, Progress.UNWATCHED);
            notes(out).accept(Words.of("homework.set", homework.students().size(), Long.toString(homework.seed())));
            return ExitCode.OK;
        }
    }

    @picocli.CommandLine.Command(
            name = "mark",
            description = "Marks a folder of submissions: a row for each student, and for each file that is nobody's.")
    static final class Mark extends TableCommand {
        @Parameters(index = "0", paramLabel = "DIR", description = "The folder that homework new made.")
        private Path folder;

        @Parameters(index = "1", paramLabel = "SUBMISSIONS")
        private Path submissions;

        @Override
        public Integer call() {
            print(HomeworkMarker.mark(folder, submissions, Progress.UNWATCHED));
            return ExitCode.OK;
        }
    }

    @picocli.CommandLine.Command(
            name = "collect",
            description = "Gathers the pages that students saved from a lesson into one table.")
    static final class Collect extends TableCommand {
        @Parameters(paramLabel = "SUBMISSIONS")
        private Path submissions;

        @Option(names = "--roster", paramLabel = "ROSTER.csv", description = "Also lists who is missing.")
        private @Nullable Path roster;

        @Override
        public Integer call() {
            print(LessonCollector.collect(
                    submissions, roster == null ? List.of() : Roster.read(roster, notes(roster))));
            return ExitCode.OK;
        }
    }
}
