package ghostlab.kit.command;

import java.util.function.Consumer;
import picocli.CommandLine.Model.CommandSpec;

/** Says on standard error what was assumed. */
public final class Notes {
    private Notes() {}

    /** What students' programs print. */
    public static Consumer<String> console(CommandSpec command) {
        return printed -> command.commandLine().getErr().append(printed).flush();
    }

    public static Consumer<String> about(Object source, CommandSpec command) {
        return note -> command.commandLine().getErr().println(source + ": " + note);
    }
}
