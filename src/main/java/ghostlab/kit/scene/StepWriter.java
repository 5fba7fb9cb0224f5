package ghostlab.kit.scene;

import ghostlab.adversarial.GameTree;
import ghostlab.files.Names;
import ghostlab.game.GameState;
import ghostlab.game.Ghost;
import ghostlab.game.Level;
import ghostlab.ghost.lineup.Lineup;
import ghostlab.ghost.lineup.LineupFile;
import ghostlab.ghost.lineup.Lineups;
import ghostlab.ghost.steering.Decision;
import ghostlab.graph.GraphQuery;
import ghostlab.graph.io.DotWriter;
import ghostlab.graph.io.GraphReader;
import ghostlab.graph.io.TreeReader;
import ghostlab.graph.io.TreeWriter;
import ghostlab.kit.words.Words;
import ghostlab.lab.paths.model.PaneText;
import ghostlab.lab.paths.model.PathScene;
import ghostlab.lab.trees.model.TreeResults;
import ghostlab.lab.trees.model.TreeScene;
import ghostlab.lesson.format.Lesson;
import ghostlab.maze.Direction;
import ghostlab.maze.Maze;
import ghostlab.maze.Playfield;
import ghostlab.maze.Tile;
import ghostlab.maze.io.MazeReader;
import ghostlab.maze.io.MazeWriter;
import ghostlab.play.model.ViewOptions;
import ghostlab.problem.Convention;
import ghostlab.problem.Query;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes what is on screen as a step, to be pasted into a lesson. */
public final class StepWriter {
    private static final String OWN = "mine";

    private final StringBuilder blocks = new StringBuilder();
    private final StringBuilder scene = new StringBuilder();

    private StepWriter() {}

    /** Places, modes and settings are kept. The dots eaten, the clocks and what each ghost remembers are not. */
    public static String of(GameState state, ViewOptions shown) {
        StepWriter writer = new StepWriter();
        Maze maze = state.field().maze();
        writer.maze(
                maze,
                bundled ->
                        Playfield.fits(bundled.grid()) ? Playfield.of(bundled).maze() : bundled);
        Lineup lineup = state.lineup();
        writer.line(
                "lineup", Lineups.isBundled(lineup) ? lineup.name() : writer.block("lineup", LineupFile.write(lineup)));
        writer.line("level", Math.min(state.level().number(), Level.LAST_TO_START_ON));
        writer.line("seed", state.setup().seed());
        writer.line("invulnerable", state.setup().invulnerable() ? "yes" : "no");
        writer.put("player", state.playerTile(), state.playerFacing());
        for (Ghost ghost : state.ghosts()) {
            Decision decision = ghost.decision();
            if (decision != null
                    && ghost.place() == Ghost.Place.MAZE
                    && !state.field().isInHouse(decision.tile())) {
                writer.put(Names.of(ghost.id()), decision.tile(), decision.heading());
                writer.line(
                        "mode",
                        Names.of(ghost.id()) + " " + ghost.mode().state().name());
            }
        }
        if (state.has(shown.selected())) {
            writer.line("select", shown.player() ? "player" : shown.allGhosts() ? "all" : Names.of(shown.selected()));
        }
        writer.names("overlays", shown.overlays().stream());
        return writer.step();
    }

    public static String of(PathScene shown, int expansions) {
        StepWriter writer = new StepWriter();
        if (shown.isGraph()) {
            writer.graph(shown.graph());
        } else {
            writer.query(shown);
        }
        shown.options().forEach(options -> writer.line("pane", PaneText.write(options)));
        writer.line("convention", Names.of(shown.convention()));
        writer.line("lens", Names.of(shown.lens()));
        writer.names("overlays", shown.overlays().stream().filter(PathScene.OVERLAYS::contains));
        if (expansions != Stage.WHOLE_SEARCH) {
            writer.line("expansions", expansions);
        }
        return writer.step();
    }

    /** For a written tree or a maze. */
    public static String of(TreeResults shown, int steps) {
        StepWriter writer = new StepWriter();
        TreeScene scene = shown.scene();
        if (scene.game() instanceof GameTree tree) {
            writer.line(
                    "tree",
                    TreeReader.bundledNames().stream()
                            .filter(name -> TreeReader.bundled(name).equals(tree))
                            .findFirst()
                            .orElseGet(() -> writer.block("tree", TreeWriter.write(tree))));
        } else {
            writer.maze(Objects.requireNonNull(scene.maze()), UnaryOperator.identity());
            writer.line("depth", shown.tree().depth());
        }
        scene.methods().forEach(method -> writer.line("pane", Names.of(method)));
        writer.line("convention", Names.of(scene.cutsOnEquality() ? Convention.GHOSTLAB : Convention.BERKELEY));
        if (steps < shown.end()) {
            writer.line("steps", steps);
        }
        return writer.step();
    }

    private void graph(GraphQuery query) {
        line(
                "graph",
                GraphReader.bundledNames().stream()
                        .filter(name ->
                                GraphReader.bundled(name).toDraw(note -> {}).equals(query))
                        .findFirst()
                        .orElseGet(() -> block("graph", DotWriter.write(query))));
    }

    private void query(PathScene shown) {
        Query query = shown.query();
        maze(shown.maze(), UnaryOperator.identity());
        line("from", Tile.writeAll(List.of(query.startTile())));
        line("to", Tile.writeAll(List.of(query.goalTile())));
        Optional.ofNullable(shown.visit()).ifPresent(visit -> line("visit", Names.of(visit)));
        if (query.barred() != 0) {
            names("barred", Direction.ALL.stream().filter(way -> way.isIn(query.barred())));
        }
        line("moves", query.moves().written);
        if (!query.landmarks().isEmpty()) {
            line("landmarks", Tile.writeAll(query.landmarks()));
        }
    }

    /** Names a bundled maze if, made ready in the same way, it is this one. Any other goes into the step. */
    private void maze(Maze maze, UnaryOperator<Maze> readied) {
        line(
                "maze",
                MazeReader.bundledNames().stream()
                        .filter(name -> MazeReader.bundled(name).grid().equals(maze.grid())
                                && readied.apply(MazeReader.bundled(name)).equals(maze))
                        .findFirst()
                        .orElseGet(() -> block("maze", MazeWriter.write(maze))));
    }

    private String block(String kind, String text) {
        blocks.append("```" + kind + " " + OWN + "\n" + text.stripTrailing() + "\n```\n\n");
        return OWN;
    }

    private void put(String who, Tile tile, Direction way) {
        line("put", who + " " + Tile.writeAll(List.of(tile)) + " " + way);
    }

    private <E extends Enum<E>> void names(String key, Stream<E> constants) {
        String names = constants.sorted().map(Names::of).collect(Collectors.joining(" "));
        line(key, names.isEmpty() ? "none" : names);
    }

    private void line(String key, Object value) {
        scene.append(key).append(": ").append(value).append('\n');
    }

    private String step() {
        return "## " + Words.of("lesson.new-step") + "\n\n" + Words.of("lesson.new-step.text") + "\n\n" + blocks
                + "```scene\nformat: " + Lesson.FORMAT + "\n" + scene + "```\n";
    }
}
