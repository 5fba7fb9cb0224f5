package ghostlab.student;

import java.io.BufferedReader;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Collectors;

/** The lines to and from GhostLab. The program's own printing goes to its console instead. */
final class Channel {
    private final PrintStream out =
            new PrintStream(new FileOutputStream(FileDescriptor.out), false, StandardCharsets.UTF_8);
    private final BlockingQueue<String> lines = new LinkedBlockingQueue<>();

    Channel() {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        PrintStream console = new PrintStream(new FileOutputStream(FileDescriptor.err), true, StandardCharsets.UTF_8);
        System.setOut(console);
        System.setErr(console);
        System.setIn(InputStream.nullInputStream());
        Thread listener = new Thread(() -> {
            try {
                in.lines().forEach(lines::add);
            } finally {
                // GhostLab has gone, so even a program that is stuck in a loop must end.
                endChildren();
                new File("").getAbsoluteFile().delete();
                Runtime.getRuntime().halt(0);
            }
        });
        listener.setDaemon(true);
        listener.start();
        Runtime.getRuntime().addShutdownHook(new Thread(Channel::endChildren));
    }

    private static void endChildren() {
        ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
    }

    List<String> receive() {
        try {
            return List.of(lines.take().split("\t", -1));
        } catch (InterruptedException interrupted) {
            throw new IllegalStateException(interrupted);
        }
    }

    void send(List<?> fields) {
        out.print(fields.stream()
                .map(field -> String.valueOf(field)
                        .replace('\t', ' ')
                        .replace('\n', ' ')
                        .replace('\r', ' '))
                .collect(Collectors.joining("\t", "", "\n")));
        out.flush();
    }
}
