package ghostlab.app.command;

import ghostlab.editor.GenerateCommand;
import ghostlab.files.BadInputException;
import ghostlab.files.Bundled;
import ghostlab.files.CheckFailedException;
import ghostlab.files.Names;
import ghostlab.files.TextFiles;
import ghostlab.graph.io.GraphReader;
import ghostlab.homework.command.GradeCommand;
import ghostlab.homework.command.HomeworkCommand;
import ghostlab.kit.command.MazeOptions;
import ghostlab.lab.paths.command.MarkCommand;
import ghostlab.lab.paths.command.SolveCommand;
import ghostlab.lab.trees.command.LookAheadCommand;
import ghostlab.lesson.format.Lessons;
import ghostlab.maze.Wrap;
import ghostlab.maze.io.Legend;
import ghostlab.maze.io.MazeReader;
import ghostlab.play.command.DecideCommand;
import ghostlab.play.command.ReplayCommand;
import ghostlab.play.command.SimulateCommand;
import ghostlab.play.command.StarterCommand;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

@picocli.CommandLine.Command(
        name = "ghostlab",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        versionProvider = CommandLineApp.Version.class,
        usageHelpAutoWidth = true,
        description = "A workbench for teaching game AI. With no command it opens the window, on FILE if one is given.")
public final class CommandLineApp implements Callable<Integer> {
    public static final int OK = 0;
    public static final int CHECK_FAILED = 1;
    public static final int BAD_INPUT = 2;

    private static final Map<String, Supplier<Object>> COMMANDS = new TreeMap<>(Map.ofEntries(
            Map.entry("solve", SolveCommand::new),
            Map.entry("decide", DecideCommand::new),
            Map.entry("look-ahead", LookAheadCommand::new),
            Map.entry("simulate", SimulateCommand::new),
            Map.entry("replay", ReplayCommand::new),
            Map.entry("check", CheckCommand::new),
            Map.entry("mark", MarkCommand::new),
            Map.entry("render", RenderCommand::new),
            Map.entry("generate", GenerateCommand::new),
            Map.entry("starter", StarterCommand::new),
            Map.entry("grade", GradeCommand::new),
            Map.entry("homework", HomeworkCommand::new)));

    /** Opens the workbench on a file and returns an exit code. The command line itself knows nothing of windows. */
    public interface WindowOpener {
        int open(@Nullable String file, Legend legend, @Nullable Wrap wrap);
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"GhostLab " + Bundled.version()};
        }
    }

    private final WindowOpener window;

    @Parameters(
            paramLabel = "FILE",
            arity = "0..1",
            description = "A maze, graph, game tree, replay, lineup or lesson to open in the window.")
    private @Nullable String file;

    @Mixin
    private MazeOptions mazes = new MazeOptions();

    private CommandLineApp(WindowOpener window) {
        this.window = window;
    }

    public static int run(String[] args, PrintWriter out, PrintWriter err, WindowOpener window) {
        CommandLine line = new CommandLine(new CommandLineApp(window));
        // Describing a command to picocli takes time, so the others are left out when one is named.
        String named = args.length == 0 ? "" : args[0].toLowerCase(Locale.ROOT);
        COMMANDS.forEach((name, command) -> {
            if (name.equals(named) || !COMMANDS.containsKey(named)) {
                line.addSubcommand(name, command.get());
            }
        });
        Converters.register(line);
        try {
            int code = line.setOut(out)
                    .setErr(err)
                    .setExpandAtFiles(false)
                    .setSubcommandsCaseInsensitive(true)
                    .setParameterExceptionHandler((refusal, arguments) -> refuse(refusal, err))
                    .setExecutionExceptionHandler((failure, command, parsed) -> fail(failure, err))
                    .execute(args);
            if (out.checkError()) {
                err.println("The results could not all be written: the disk is full, or the pipe was closed.");
                return BAD_INPUT;
            }
            return code;
        } catch (OutOfMemoryError full) {
            err.println(
                    "This needs more memory than Java was given. Give it more, as in: java -Xmx2g -jar ghostlab.jar");
            return BAD_INPUT;
        } finally {
            out.flush();
            err.flush();
        }
    }

    private static int refuse(ParameterException refusal, PrintWriter err) {
        err.println(refusal.getMessage());
        err.println("Try '" + refusal.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        return BAD_INPUT;
    }

    private static int fail(Exception failure, PrintWriter err) {
        err.println(
                failure instanceof BadInputException
                        ? failure.getMessage()
                        : failure instanceof CancellationException
                                ? "Stopped before the end."
                                : "GhostLab hit an unexpected error: " + failure);
        return exitCodeFor(failure);
    }

    static int exitCodeFor(Exception failure) {
        return failure instanceof CheckFailedException ? CHECK_FAILED : BAD_INPUT;
    }

    @Override
    public Integer call() {
        if (file != null
                && file.matches("[\\w-]+")
                && !Files.exists(TextFiles.path(file))
                && !Stream.concat(MazeReader.bundledNames().stream(), GraphReader.bundledNames().stream())
                        .toList()
                        .contains(file.toLowerCase(Locale.ROOT))
                && !Lessons.bundledNames().contains(file)) {
            throw new BadInputException(Names.quote(file)
                    + " is not a command, a file, or a bundled maze, graph or lesson. The commands are "
                    + String.join(", ", COMMANDS.keySet()));
        }
        return window.open(file, mazes.legend, mazes.wrap);
    }
}
