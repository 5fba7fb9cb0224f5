package ghostlab.ghost.lineup;

import ghostlab.files.BadInputException;
import ghostlab.files.Bundled;
import ghostlab.files.FileKind;
import ghostlab.files.TextFiles;
import ghostlab.ghost.Steering;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** The lineups that have names. All but the first three are files, written just as a student would write them. */
public final class Lineups {
    public static final List<String> NAMES =
            List.of("astar", "bfs", "arcade", "sentries", "wanderers", "easy", "normal", "hard");

    private static final Map<String, Lineup> READ = new ConcurrentHashMap<>();

    private Lineups() {}

    /** A bundled lineup by name, or else the one in a file. */
    public static Lineup open(String nameOrPath) {
        return open(nameOrPath, warning -> {});
    }

    public static Lineup open(String nameOrPath, Consumer<String> warnings) {
        String name = nameOrPath.toLowerCase(Locale.ROOT);
        if (NAMES.contains(name)) {
            return READ.computeIfAbsent(
                    name,
                    known -> NAMES.indexOf(known) < 3
                            ? Lineup.classic(Steering.parse(known))
                            : LineupFile.parse(known, textOf(known), 1).lineup());
        }
        if (nameOrPath.matches("[\\w-]+") && !Files.exists(TextFiles.path(nameOrPath))) {
            throw new BadInputException(
                    nameOrPath + ": no such file or lineup; the lineups are " + String.join(", ", NAMES));
        }
        LineupFile file = LineupFile.read(TextFiles.path(nameOrPath));
        file.warnings().forEach(warnings);
        return file.lineup();
    }

    private static String textOf(String name) {
        return Bundled.read("lineups/" + name + FileKind.LINEUP.extension);
    }

    public static boolean isBundled(Lineup lineup) {
        return NAMES.contains(lineup.name()) && open(lineup.name()).equals(lineup);
    }
}
