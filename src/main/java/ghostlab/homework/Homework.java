package ghostlab.homework;

import ghostlab.files.BadInputException;
import ghostlab.files.FileKind;
import ghostlab.files.Json;
import ghostlab.files.Names;
import ghostlab.files.Parallel;
import ghostlab.files.Progress;
import ghostlab.files.TextFiles;
import ghostlab.graph.io.DotWriter;
import ghostlab.graph.io.GraphReader;
import ghostlab.kit.words.Words;
import ghostlab.lab.paths.model.PathScene;
import ghostlab.lab.paths.paint.TraceSheets;
import ghostlab.maze.io.Legend;
import ghostlab.maze.io.MazeReader;
import ghostlab.maze.io.MazeWriter;
import ghostlab.problem.ConfiguredSearch;
import ghostlab.problem.Moves;
import ghostlab.problem.SearchOptions;
import ghostlab.search.Algorithm;
import ghostlab.search.Ties;
import ghostlab.search.loop.Searcher;
import ghostlab.search.trace.Trace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A homework as its folder's {@code homework.json} has it. */
public record Homework(int format, Kind kind, Algorithm algorithm, long seed, List<Pupil> students) {
    public enum Kind {
        MAZE,
        GRAPH
    }

    public static final int FORMAT = 1;

    private static final String MANIFEST = "homework.json";

    /** Writes a new homework into a folder that holds nothing yet. With no seed, one is drawn that nobody can guess. */
    public static Homework set(
            Kind kind, Algorithm algorithm, @Nullable Long seed, List<Pupil> students, Path folder, Progress progress) {
        Names.parse(Names.of(algorithm), Algorithm.BASIC);
        String[] present = folder.toFile().list();
        if (Files.exists(folder) && (present == null || Stream.of(present).anyMatch(name -> !name.startsWith(".")))) {
            throw new BadInputException(
                    folder
                            + ": is there already and is not empty. Keys that were handed out must not be replaced, so choose a new folder");
        }
        long chosen = seed != null ? seed : new SecureRandom().nextLong(1_000_000_000_000L);
        Homework homework = new Homework(FORMAT, kind, algorithm, chosen, students);
        Problems problems = new Problems(kind, homework.options(), homework.seed());
        List<PathScene> scenes = new ArrayList<>();
        for (Pupil student : students) {
            progress.reached(0.2 * scenes.size() / students.size());
            scenes.add(problems.next(student.id()));
        }
        Parallel.map(scenes.size(), Parallel.cores(), () -> folder, (into, at) -> {
            progress.reached(0.2 + 0.8 * at / scenes.size());
            homework.write(students.get(at), scenes.get(at), into);
            return at;
        });
        TextFiles.save(folder.resolve(MANIFEST), Json.write(homework));
        return homework;
    }

    private void write(Pupil student, PathScene scene, Path folder) {
        Trace trace = new Searcher().trace(scene.search(0));
        String key = IntStream.rangeClosed(0, trace.expansions())
                .map(trace::stateTakenBy)
                .mapToObj(trace.problem()::name)
                .collect(Collectors.joining("\n", "", "\n"));
        String handIn =
                Words.of(kind == Kind.MAZE ? "homework.hand-in.maze" : "homework.hand-in.graph", student.id() + ".txt");
        String problem = kind == Kind.MAZE ? MazeWriter.write(scene.maze()) : DotWriter.write(scene.graph());
        save(problemFile(folder, student), problem);
        String sheet = TraceSheets.sheet(scene, false, student.name(), handIn);
        save(folder.resolve("sheets").resolve(student.id() + ".html"), sheet);
        save(folder.resolve("keys").resolve(student.id() + ".txt"), key);
    }

    private static void save(Path file, String text) {
        try {
            Files.createDirectories(Objects.requireNonNull(file.getParent()));
        } catch (IOException failure) {
            throw new BadInputException(file.getParent() + ": this folder cannot be made", failure);
        }
        TextFiles.save(file, text);
    }

    static Homework read(Path folder) {
        Path manifest = folder.resolve(MANIFEST);
        if (!Files.isRegularFile(manifest)) {
            throw new BadInputException(
                    folder + ": there is no " + MANIFEST + " here; choose the folder that the homework was set in");
        }
        return Json.read(manifest.toString(), TextFiles.read(manifest), FORMAT, Homework.class);
    }

    /** A graph's ties go by name, as exams have it. */
    private SearchOptions options() {
        return kind == Kind.GRAPH ? SearchOptions.of(algorithm).with(Ties.ALPHABETICAL) : SearchOptions.of(algorithm);
    }

    private Path problemFile(Path folder, Pupil student) {
        return folder.resolve("problems")
                .resolve(student.id() + (kind == Kind.MAZE ? FileKind.MAZE : FileKind.GRAPH).extension);
    }

    PathScene problemOf(Pupil student, Path folder) {
        String file = problemFile(folder, student).toString();
        PathScene scene = kind == Kind.MAZE
                ? PathScene.of(MazeReader.open(file, Legend.EMPTY).maze(), Moves.FOUR)
                : PathScene.of(GraphReader.open(file, null, false).toDraw(note -> {}));
        return scene.withOptions(List.of(options()));
    }

    /** The forms that earn marks: the sheet's own first, and then those that break a tie in priority in any way. */
    List<ConfiguredSearch> formsOf(Pupil student, Path folder) {
        PathScene problem = problemOf(student, folder);
        return Stream.of(options(), algorithm.isBestFirst() ? SearchOptions.of(algorithm) : options())
                .distinct()
                .flatMap(each -> each.forms(problem.instance(), problem.convention()).stream())
                .toList();
    }
}
