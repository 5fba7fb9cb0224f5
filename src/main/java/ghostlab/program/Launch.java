package ghostlab.program;

import ghostlab.files.BadInputException;
import ghostlab.files.Bundled;
import ghostlab.files.ProgramFile;
import ghostlab.files.TextFiles;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;
import org.jspecify.annotations.Nullable;

/** How a program is started. Java is compiled first, once for each version of the file. */
final class Launch {
    private static final int MOST_CHARACTERS = 1_000_000;
    private static final Pattern COMMENTS = Pattern.compile("//.*+|/\\*(?:[^*]++|\\*(?!/))*+\\*/");
    private static final Pattern PACKAGE = Pattern.compile("\\A\\s*package\\s+([\\w.]+)\\s*;");
    private static final List<Pattern> CLASS = List.of(
            Pattern.compile("(?m)^public\\s+(?:final\\s+)?class\\s+([\\p{L}\\w]+)"),
            Pattern.compile("\\bclass\\s+([\\p{L}\\w]+)"));

    /** The compiler's first complaint, in the one-line form that editors read. */
    private static final Pattern COMPLAINT = Pattern.compile(":(\\d+): error: (.*)");

    /** For each source text, where it is compiled and what its class is called. */
    private static final Map<String, List<String>> COMPILED = new ConcurrentHashMap<>();

    private static @Nullable Path workFolder;

    private Launch() {}

    /** It runs in an empty folder, so that no other student's file can stand in for a module. */
    static Process start(ProgramFile program, long seed) {
        String source = TextFiles.read(program.path());
        if (source.length() > MOST_CHARACTERS) {
            throw new ProgramFailure(program, 0, "past the limit of 1,000,000 characters for a program");
        }
        try {
            Path folder = Files.createTempDirectory(workFolder(), "run");
            List<String> command =
                    new ArrayList<>(program.isPython() ? python(program, source, folder) : java(program, source));
            command.add(Long.toString(seed));
            try {
                Process process =
                        new ProcessBuilder(command).directory(folder.toFile()).start();
                process.onExit()
                        .thenRun(() -> FileUtils.deleteQuietly(folder.toFile()))
                        .exceptionally(failure -> null)
                        .isDone();
                return process;
            } catch (IOException absent) {
                throw new BadInputException(
                        program.name() + " needs " + (program.isPython() ? "Python 3" : "Java") + ", and the command "
                                + command.get(0)
                                + " was not found. Install Python and start GhostLab again, or write the program in Java, which needs nothing more.",
                        absent);
            }
        } catch (IOException failure) {
            throw new BadInputException(
                    program.name() + " cannot be run, as the temporary folder cannot be written: "
                            + failure.getMessage(),
                    failure);
        }
    }

    private static synchronized Path workFolder() throws IOException {
        if (workFolder == null || !Files.isDirectory(workFolder)) {
            Path made = Files.createTempDirectory("ghostlab-programs");
            Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                ChildProcess.closeAll();
                FileUtils.deleteQuietly(made.toFile());
            }));
            workFolder = made;
            COMPILED.clear();
        }
        return workFolder;
    }

    private static List<String> python(ProgramFile program, String source, Path folder) throws IOException {
        Files.writeString(folder.resolve("ghostlab-runner.py"), Bundled.read("runner.py"));
        Files.writeString(folder.resolve("student.txt"), source);
        String usual = System.getProperty("os.name", "").startsWith("Windows") ? "py" : "python3";
        return List.of(
                System.getProperty("ghostlab.python", usual),
                "-X",
                "utf8",
                "-B",
                "ghostlab-runner.py",
                "student.txt",
                program.name().replace('"', '\''));
    }

    private static List<String> java(ProgramFile program, String source) throws IOException {
        List<String> compiled =
                COMPILED.containsKey(source) ? Objects.requireNonNull(COMPILED.get(source)) : compile(program, source);
        COMPILED.put(source, compiled);
        return List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                "-XX:+DisplayVMOutputToStderr",
                "-Xlog:disable",
                "-Djava.awt.headless=true",
                "-cp",
                classPath(compiled.get(0)),
                ghostlab.student.Runner.class.getName(),
                compiled.get(1));
    }

    /** A folder, and our own classes unless they are part of the runtime, as in the self-contained application. */
    private static String classPath(String folder) {
        return Launch.class.getModule().isNamed()
                ? folder
                : Path.of(URI.create(Launch.class
                                .getProtectionDomain()
                                .getCodeSource()
                                .getLocation()
                                .toString()))
                        + File.pathSeparator
                        + folder;
    }

    /** A course site renames files, so it is compiled under its class's own name. */
    private static List<String> compile(ProgramFile program, String source) throws IOException {
        String code = COMMENTS.matcher(source).replaceAll("");
        String name = CLASS.stream()
                .flatMap(form -> form.matcher(code).results().limit(1))
                .map(found -> found.group(1))
                .findFirst()
                .orElseThrow(() -> new ProgramFailure(program, 0, "there is no class in this file"));
        Path folder = Files.createTempDirectory(workFolder(), "classes");
        Path file = Files.writeString(folder.resolve(name + ".java"), source);
        StringWriter complaints = new StringWriter();
        String[] arguments = {
            "-17",
            "-proc:none",
            "-nowarn",
            "-Xemacs",
            "-g",
            "-encoding",
            "UTF-8",
            "-cp",
            classPath(folder.toString()),
            "-d",
            folder.toString(),
            file.toString()
        };
        if (!BatchCompiler.compile(arguments, new PrintWriter(complaints), new PrintWriter(complaints), null)) {
            Matcher first = COMPLAINT.matcher(complaints.toString());
            throw first.find()
                    ? new ProgramFailure(program, Integer.parseInt(first.group(1)), first.group(2))
                    : new ProgramFailure(program, 0, complaints.toString());
        }
        return List.of(
                folder.toString(),
                PACKAGE.matcher(code)
                                .results()
                                .map(found -> found.group(1) + ".")
                                .findFirst()
                                .orElse("")
                        + name);
    }
}
