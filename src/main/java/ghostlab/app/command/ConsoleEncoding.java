package ghostlab.app.command;

import java.io.Console;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.Properties;
import java.util.function.BooleanSupplier;

/** Text for files and pipes is UTF-8. A Windows console shows its own code page, so it is written to in that. */
public final class ConsoleEncoding {
    private ConsoleEncoding() {}

    public static PrintWriter out() {
        return new PrintWriter(System.out, false, of("stdout", System.getProperties(), ConsoleEncoding::isOnATerminal));
    }

    public static PrintWriter err() {
        return new PrintWriter(System.err, true, of("stderr", System.getProperties(), () -> true));
    }

    /** Java 17 names a stream's encoding only if it goes to a console. Later ones always do, so they have to be asked. */
    static Charset of(String stream, Properties system, BooleanSupplier onTerminal) {
        if (!system.getProperty("os.name", "").startsWith("Windows")) {
            return StandardCharsets.UTF_8;
        }
        String name = system.getProperty(
                "sun." + stream + ".encoding",
                onTerminal.getAsBoolean() ? system.getProperty(stream + ".encoding") : null);
        return name != null && Charset.isSupported(name) ? Charset.forName(name) : StandardCharsets.UTF_8;
    }

    /** Java 22 to 24 have a console even in a pipe, and a new method that tells. */
    private static boolean isOnATerminal() {
        Console console = System.console();
        try {
            return Objects.nonNull(console)
                    && Boolean.TRUE.equals(Console.class.getMethod("isTerminal").invoke(console));
        } catch (ReflectiveOperationException older) {
            return true;
        }
    }
}
