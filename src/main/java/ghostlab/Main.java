package ghostlab;

import ghostlab.cli.CommandLineApp;
import ghostlab.maze.io.Legend;
import ghostlab.ui.Launcher;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;

/** Starts the window or the command line. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        // With no arguments there is nothing to parse, and the window opens sooner without picocli.
        int code = args.length == 0
                ? Launcher.open(null, Legend.EMPTY, null)
                : CommandLineApp.run(
                        args,
                        new PrintWriter(System.out, false, StandardCharsets.UTF_8),
                        new PrintWriter(System.err, true, StandardCharsets.UTF_8),
                        Launcher::open);
        if (code != Launcher.OPENED) {
            System.exit(code);
        }
    }
}
