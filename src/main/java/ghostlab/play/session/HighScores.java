package ghostlab.play.session;

import ghostlab.files.SettingsFile;
import ghostlab.game.GameState;
import ghostlab.game.Setup;
import ghostlab.ghost.lineup.Lineups;
import ghostlab.maze.Defaults;
import ghostlab.maze.Maze;
import ghostlab.maze.io.MazeReader;
import ghostlab.maze.io.MazeWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/** The best games played by hand: the top ten for each maze and lineup, highest first. */
public record HighScores(int format, List<Entry> entries) {
    private static final int FORMAT = 1;
    private static final int KEPT = 10;

    /** The date is written as 2027-01-31. */
    public record Entry(String name, int score, int level, String maze, String lineup, String date) {
        public static Entry of(String name, GameState game) {
            Setup setup = game.setup();
            return new Entry(
                    name,
                    game.score(),
                    game.level().number(),
                    tableOf(setup.field().maze()),
                    setup.lineup().name(),
                    LocalDate.now(ZoneId.systemDefault()).toString());
        }

        /** A bundled maze goes by its name. Any other may share a name, so it has its layout's checksum too. */
        private static String tableOf(Maze maze) {
            if (MazeReader.bundledNames().stream()
                    .anyMatch(name -> Defaults.resolve(MazeReader.bundled(name)).equals(maze))) {
                return maze.name();
            }
            CRC32 layout = new CRC32();
            layout.update(MazeWriter.write(new Maze("", "", maze.grid(), maze.marks()))
                    .getBytes(StandardCharsets.UTF_8));
            return maze.name() + " #" + HexFormat.of().toHexDigits(layout.getValue(), 6);
        }

        boolean competesWith(Entry other) {
            return maze.equals(other.maze) && lineup.equals(other.lineup);
        }
    }

    public static SettingsFile<HighScores> in(Path folder) {
        return new SettingsFile<>(folder, "scores.json", FORMAT, HighScores.class, new HighScores(FORMAT, List.of()));
    }

    /** Whether a game starts under the ordinary rules: level 1, mortal, with ghosts from a bundled lineup. */
    static boolean allows(Setup setup) {
        return !setup.invulnerable()
                && setup.level() == 1
                && !setup.field().ghostStarts().isEmpty()
                && Lineups.isBundled(setup.lineup());
    }

    public boolean hasRoomFor(Entry entry) {
        Stream<Entry> rivals = entries.stream().filter(entry::competesWith);
        return entry.score() > 0
                && rivals.filter(other -> other.score() >= entry.score()).count() < KEPT;
    }

    public HighScores with(Entry entry) {
        List<Entry> all = new ArrayList<>(entries);
        all.add(entry);
        all.sort(Comparator.comparingInt(Entry::score).reversed());
        List<Entry> rivals = all.stream().filter(entry::competesWith).toList();
        if (rivals.size() > KEPT) {
            all.remove(all.lastIndexOf(rivals.get(rivals.size() - 1)));
        }
        return new HighScores(FORMAT, List.copyOf(all));
    }
}
