package ghostlab.experiment;

import ghostlab.explain.RulingWords;
import ghostlab.files.BadInputException;
import ghostlab.files.Progress;
import ghostlab.files.TextFiles;
import ghostlab.maze.io.TileListReader;
import ghostlab.search.Query;
import ghostlab.search.TraceMarker;
import ghostlab.search.Strategy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How one student's order of expansions did. The order itself is not kept, as a class's may not fit in memory.
 *
 * @param steps the tiles in the file
 * @param wrong the first wrong step, if there is one
 */
public record Marking(Path file, Result result, int steps, TraceMarker.@Nullable Ruling wrong, String reason) {
    public enum Result {
        PASS,
        WRONG,
        UNFINISHED,
        UNREADABLE
    }

    /** Marks files, and the files directly inside folders. One that cannot be read does not stop the rest. */
    public static List<Marking> ofAll(List<Path> paths, Query query, Strategy strategy, Progress progress) {
        List<Path> files =
                paths.stream().flatMap(path -> TextFiles.filesAt(path).stream()).toList();
        List<Marking> markings = new ArrayList<>();
        for (Path file : files) {
            progress.reached((double) markings.size() / files.size());
            markings.add(of(file, new TraceMarker(query, strategy)));
        }
        return markings;
    }

    /** Marks a file, which leaves the referee just before its first wrong step. */
    public static Marking of(Path file, TraceMarker marker) {
        Query query = marker.query();
        Strategy strategy = marker.strategy();
        int steps;
        try {
            steps = TileListReader.read(
                    file, tile -> marker.follow(strategy.convention().translate(query.grid(), tile)));
        } catch (BadInputException unreadable) {
            return new Marking(file, Result.UNREADABLE, 0, null, unreadable.getMessage());
        }
        TraceMarker.Ruling wrong = marker.firstFault();
        if (wrong == null) {
            return new Marking(file, Result.PASS, steps, null, "");
        }
        Result result = wrong.kind() == TraceMarker.Ruling.Kind.UNFINISHED ? Result.UNFINISHED : Result.WRONG;
        return new Marking(file, result, steps, wrong, RulingWords.of(wrong, query, strategy));
    }
}
