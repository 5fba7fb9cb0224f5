package ghostlab.kit.program;

import com.formdev.flatlaf.util.SystemInfo;
import ghostlab.kit.shell.Host;
import ghostlab.kit.words.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Opens a program in the system's text editor. Opening it as the desktop would might run it. */
final class SystemEditor {
    private SystemEditor() {}

    /** Where there is no editor, the user is told where the file is. */
    static void open(Path file, Host host) {
        String path = file.toAbsolutePath().toString();
        String chosen = System.getProperty("ghostlab.editor");
        List<String> command = chosen != null
                ? List.of(chosen, path)
                : SystemInfo.isWindows
                        ? List.of("notepad", path)
                        : SystemInfo.isMacOS ? List.of("open", "-t", path) : List.of("xdg-open", path);
        host.say(Words.of("program.edit-it", path));
        try {
            new ProcessBuilder(command)
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException noEditor) {
            host.say(Words.of("program.no-editor", path));
        }
    }
}
