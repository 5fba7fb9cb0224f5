package ghostlab;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

public final class ChildJvm {
    private ChildJvm() {}

    /** A fresh JVM with this one's class path. */
    public static ProcessBuilder of(String option, Class<?> main, String... args) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                option,
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
        command.addAll(List.of(args));
        return new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
    }
}
