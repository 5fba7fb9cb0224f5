package ghostlab;

import ghostlab.app.command.CommandLineApp;
import ghostlab.app.command.ConsoleEncoding;
import ghostlab.app.window.Launcher;
import ghostlab.maze.io.Legend;

/** Starts the window or the command line. */
public final class Main {

    private Main() {}

    public static void main(String[] args) {
        // With no arguments there is nothing to parse, and the window opens sooner without picocli.
        int code = args.length == 0 ? Launcher.open(null, Legend.EMPTY, null) : runCommand(args);
        if (code != Launcher.OPENED) {
            System.exit(code);
        }
    }

    /** A command draws and reads RTF with no display, even where the environment names one that is gone. */
    private static int runCommand(String[] args) {
        // AWT reads this once, when any of its classes is first used, so it cannot be taken back for a file that is to
        // be opened.
        if (CommandLineApp.namesCommand(args)) {
            System.getProperties().putIfAbsent("java.awt.headless", "true");
        }
        return CommandLineApp.run(args, ConsoleEncoding.out(), ConsoleEncoding.err(), Launcher::open);
    }
}
