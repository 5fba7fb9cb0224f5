package ghostlab;

import ghostlab.cli.CommandLineApp;
import ghostlab.cli.ConsoleEncoding;
import ghostlab.maze.io.Legend;
import ghostlab.ui.Launcher;

/** Starts the window or the command line. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        // With no arguments there is nothing to parse, and the window opens sooner without picocli.
        int code = args.length == 0
                ? Launcher.open(null, Legend.EMPTY, null)
                : CommandLineApp.run(args, ConsoleEncoding.out(), ConsoleEncoding.err(), Launcher::open);
        if (code != Launcher.OPENED) {
            System.exit(code);
        }
    }
}
