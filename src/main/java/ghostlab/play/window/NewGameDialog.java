package ghostlab.play.window;

import ghostlab.files.Names;
import ghostlab.game.AgentKind;
import ghostlab.game.Level;
import ghostlab.game.Setup;
import ghostlab.ghost.lineup.Lineup;
import ghostlab.ghost.lineup.Lineups;
import ghostlab.kit.widget.Dialogs;
import ghostlab.kit.widget.Widgets;
import ghostlab.kit.words.LineupWords;
import ghostlab.kit.words.Words;
import ghostlab.maze.Defaults;
import ghostlab.maze.Maze;
import ghostlab.maze.Playfield;
import ghostlab.maze.io.MazeReader;
import ghostlab.play.session.LiveGame;
import java.awt.Component;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import javax.swing.JTextField;

/** Asks for the maze, the lineup, the level and the seed of a new game. */
final class NewGameDialog {
    private final JPanel form = Widgets.panel("insets 0, wrap 2, gapy 6", "[][300,fill]");
    private final JComboBox<Maze> maze;
    private final JComboBox<Lineup> lineup;
    private final JSpinner ghosts;
    private final JSpinner level;
    private final JTextField seed;
    private final JComboBox<Optional<AgentKind>> player;
    private final JCheckBox invulnerable =
            Widgets.named(new JCheckBox(Words.of("new.invulnerable")), "new.invulnerable");

    NewGameDialog(LiveGame game) {
        Setup setup = game.state().setup();
        Maze current = setup.field().maze();
        Stream<Maze> bundled = MazeReader.bundledNames().stream()
                .map(MazeReader::bundled)
                .filter(each -> !Defaults.resolve(each).equals(current));
        List<Maze> mazes = Stream.concat(Stream.of(current), bundled).toList();
        maze = Widgets.row(form, Widgets.combo("new.maze", mazes, Maze::name));
        Set<Lineup> lineups = new LinkedHashSet<>(List.of(game.lineup()));
        Lineups.NAMES.forEach(name -> lineups.add(Lineups.open(name)));
        lineup = Widgets.row(form, Widgets.combo("new.lineup", List.copyOf(lineups), LineupWords::title));
        ghosts = Widgets.row(
                form, Widgets.spinner("new.ghosts", setup.field().ghostStarts().size(), 0, Defaults.MAX_GHOSTS));
        level = Widgets.row(form, Widgets.spinner("new.level", setup.level(), 1, Level.LAST_TO_START_ON));
        seed = Widgets.row(form, Widgets.named(new JTextField(Long.toString(setup.seed())), "new.seed"));
        List<Optional<AgentKind>> players = new ArrayList<>(List.of(Optional.empty()));
        Stream.of(AgentKind.values()).forEach(style -> players.add(Optional.of(style)));
        player = Widgets.row(form, Widgets.combo("new.player", players, NewGameDialog::nameOf));

        player.setSelectedItem(game.isByHand() ? Optional.empty() : Optional.of(game.style()));
        invulnerable.setSelected(setup.invulnerable());
        form.add(invulnerable, "skip");
        maze.addActionListener(change ->
                ghosts.setValue(Playfield.of(Widgets.chosen(maze)).ghostStarts().size()));
    }

    private static String nameOf(Optional<AgentKind> style) {
        return style.map(each -> Words.of("player.autopilot", each)).orElse(Words.of("player.you"));
    }

    /** {@code start} is given the setup, and the autopilot's style unless the user will steer. */
    void show(Component parent, BiConsumer<Setup, Optional<AgentKind>> start) {
        Dialogs.form(parent, "new.title", form, "new.start", () -> {
            Playfield field = Playfield.of(Defaults.withGhosts(Widgets.chosen(maze), Widgets.number(ghosts)));
            int firstLevel = Widgets.number(level);
            long typedSeed = Names.parseSeed(seed.getText());
            Setup setup = new Setup(field, Widgets.chosen(lineup), firstLevel, typedSeed, invulnerable.isSelected());
            start.accept(setup, Widgets.chosen(player));
        });
    }
}
