package ghostlab;

import ghostlab.app.command.CommandLineApp;
import ghostlab.app.command.ConsoleEncoding;
import ghostlab.app.window.Launcher;
import ghostlab.maze.io.Legend;

/** Starts the window or the command line. */
public final class Main {
    private static final String HEADLESS = "java.awt.headless";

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
        boolean isChosen = System.getProperty(HEADLESS) != null;
        System.getProperties().putIfAbsent(HEADLESS, "true");
        return CommandLineApp.run(args, ConsoleEncoding.out(), ConsoleEncoding.err(), (file, legend, wrap) -> {
            if (!isChosen) {
                System.clearProperty(HEADLESS);
            }
            return Launcher.open(file, legend, wrap);
        });
    }
}
