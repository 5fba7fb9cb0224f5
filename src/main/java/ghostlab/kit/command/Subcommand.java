package ghostlab.kit.command;

import java.util.concurrent.Callable;
import java.util.function.Consumer;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** A command of the command line. It returns an {@link ExitCode}. */
public abstract class Subcommand implements Callable<Integer> {
    @Spec
    protected CommandSpec spec;

    /** Says something on standard error. */
    protected final void say(String text) {
        spec.commandLine().getErr().println(text);
    }

    /** Says what was assumed about a file. */
    protected final Consumer<String> notes(Object source) {
        return Notes.about(source, spec);
    }
}
