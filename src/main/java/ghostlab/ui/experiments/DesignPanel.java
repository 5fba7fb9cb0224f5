package ghostlab.ui.experiments;

import ghostlab.autopilot.AgentKind;
import ghostlab.experiment.Experiment;
import ghostlab.experiment.GameBatch;
import ghostlab.explain.LineupWords;
import ghostlab.explain.Words;
import ghostlab.files.BadInputException;
import ghostlab.files.Names;
import ghostlab.game.Ticks;
import ghostlab.ghost.lineup.Lineup;
import ghostlab.ghost.lineup.LineupFile;
import ghostlab.ghost.lineup.Lineups;
import ghostlab.maze.Maze;
import ghostlab.maze.Playfield;
import ghostlab.maze.io.MazeReader;
import ghostlab.session.PlaySession;
import ghostlab.ui.widget.Widgets;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import javax.swing.JTextField;

/** What to run. */
final class DesignPanel {
    private static final Set<String> FIRST_TICKED = Set.of("easy", "normal", "hard", "classic");

    private final JPanel card = Widgets.card("insets 8 10 8 8, wrap, gap 3", "[grow,fill]", "");
    private final Checklist<Lineup> lineups = new Checklist<>();
    private final Checklist<Maze> mazes = new Checklist<>();
    private final JComboBox<AgentKind> player =
            Widgets.combo("new.player", List.of(AgentKind.values()), Words::capitalised);
    private final JSpinner games = Widgets.spinner("experiment.games", 20, 1, GameBatch.MAX_GAMES);
    private final JTextField seed = Widgets.named(new JTextField("1"), "experiment.seed");
    private final JSpinner minutes = Widgets.spinner("experiment.minutes", 30, 1, Ticks.LIMIT / Ticks.PER_SECOND / 60);

    /** {@code playing} is the game in the Play workspace, whose lineup and maze can be chosen too. */
    DesignPanel(PlaySession playing) {
        Lineups.NAMES.forEach(name -> lineups.add(name, FIRST_TICKED.contains(name), () -> Lineups.open(name)));
        lineups.add(
                Words.of("experiment.from-play"),
                false,
                () -> playing.state()
                        .lineup()
                        .named(LineupWords.title(playing.state().lineup())));
        MazeReader.bundledNames()
                .forEach(name -> mazes.add(name, FIRST_TICKED.contains(name), () -> MazeReader.bundled(name)));
        mazes.add(
                Words.of("experiment.from-play"),
                false,
                () -> playing.state().setup().field().maze());
        JPanel form = Widgets.panel("insets 0, wrap 2, gapy 4", "[][grow,fill]");
        Stream.of(player, games, seed, minutes).forEach(field -> Widgets.row(form, field));
        card.add(Widgets.heading("experiment.lineups"));
        card.add(lineups.component(), "h 0, pushy 1, growy, w 0");
        card.add(Widgets.heading("experiment.mazes"), "gaptop 6");
        card.add(mazes.component(), "h 0, pushy 1, growy, w 0");
        card.add(form, "gaptop 8, w 0");
    }

    JComponent component() {
        return card;
    }

    void addLineup(Path file) {
        lineups.add(
                LineupFile.read(file).lineup().name(),
                true,
                () -> LineupFile.read(file).lineup());
    }

    void addMaze(Maze maze) {
        mazes.add(Playfield.of(maze).maze().name(), true, () -> maze);
    }

    void show(Experiment experiment) {
        lineups.tickOnly(experiment.lineups(), Lineup::name);
        mazes.tickOnly(experiment.mazes(), Maze::name);
        player.setSelectedItem(experiment.player());
        games.setValue(experiment.games());
        seed.setText(Long.toString(experiment.firstSeed()));
        minutes.setValue(experiment.maxTicks() / Ticks.PER_SECOND / 60);
    }

    Experiment experiment() {
        if (lineups.ticked().isEmpty() || mazes.ticked().isEmpty()) {
            throw new BadInputException(Words.of("experiment.nothing-ticked"));
        }
        return new Experiment(
                lineups.ticked(),
                mazes.ticked(),
                Widgets.chosen(player),
                Widgets.number(games),
                Names.parseSeed(seed.getText()),
                Widgets.number(minutes) * 60 * Ticks.PER_SECOND);
    }
}
