package ghostlab.app.command;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlab.kit.command.ExitCode;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.stream.Stream;

/** One call of the command line, with what it printed. */
record Run(int exit, String out, String err) {
    /** The arguments are these words, split at spaces, and then the others as they are. */
    static Run of(String words, Object... more) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String[] args = Stream.concat(
                        Stream.of(words.split(" +", -1)), Stream.of(more).map(String::valueOf))
                .toArray(String[]::new);
        int exit = CommandLineApp.run(args, new PrintWriter(out), new PrintWriter(err), (file, legend, wrap) -> {
            out.write("window on " + file);
            return ExitCode.OK;
        });
        return new Run(exit, out.toString(), err.toString());
    }

    /** What a call that must succeed printed. */
    static String output(String words, Object... more) {
        Run run = of(words, more);
        assertThat(run.exit()).as(run.err()).isZero();
        return run.out();
    }
}
