package ghostlab.app.command;

import ghostlab.batch.GameBatch;
import ghostlab.files.BadInputException;
import ghostlab.files.FileKind;
import ghostlab.files.Names;
import ghostlab.files.OutputKind;
import ghostlab.files.Progress;
import ghostlab.files.TextFiles;
import ghostlab.game.AgentKind;
import ghostlab.game.Setup;
import ghostlab.game.Ticks;
import ghostlab.ghost.GhostId;
import ghostlab.ghost.lineup.Lineup;
import ghostlab.ghost.lineup.Lineups;
import ghostlab.graph.Graph;
import ghostlab.graph.GraphLayout;
import ghostlab.graph.GraphQuery;
import ghostlab.kit.board.Overlay;
import ghostlab.kit.command.ExitCode;
import ghostlab.kit.command.ForceOption;
import ghostlab.kit.command.Subcommand;
import ghostlab.kit.draw.Images;
import ghostlab.kit.draw.Palette;
import ghostlab.kit.state.Runner;
import ghostlab.kit.words.Words;
import ghostlab.lab.paths.command.ProblemOptions;
import ghostlab.lab.paths.command.QueryOptions;
import ghostlab.lab.paths.model.PathScene;
import ghostlab.lab.paths.model.PathSession;
import ghostlab.lab.paths.paint.PathPictures;
import ghostlab.maze.Survey;
import ghostlab.maze.io.MazeFile;
import ghostlab.play.model.GameFrame;
import ghostlab.play.model.ViewOptions;
import ghostlab.play.paint.GameSheet;
import ghostlab.play.session.PlayAnimation;
import ghostlab.play.session.PlaySession;
import ghostlab.problem.SearchOptions;
import ghostlab.replay.Playback;
import ghostlab.replay.Timeline;
import ghostlab.search.Algorithm;
import java.awt.Dimension;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@picocli.CommandLine.Command(
        name = "render",
        sortOptions = false,
        description =
                "Draws a replay, or the autopilot's game on a maze, as the workbench does. With --algorithm it draws a search.")
final class RenderCommand extends Subcommand {
    private static final int USUAL_FILM_TICKS = 10 * Ticks.PER_SECOND;

    @Parameters(paramLabel = "FILE", description = "A maze, a graph, a bundled name or a replay.")
    private String file;

    @Option(names = "--out", required = true, paramLabel = "OUT.png|OUT.gif")
    private Path out = Path.of("");

    @Option(
            names = "--tick",
            paramLabel = "N",
            description =
                    "The moment to draw, or where an animation begins (default: 0). For a still of a search, the expansions so far (default: all).")
    private @Nullable Integer moment;

    @Option(
            names = "--ticks",
            paramLabel = "N",
            description = "The length of an animation (default: 600; at most 3600).")
    private int ticks = USUAL_FILM_TICKS;

    @Option(
            names = "--overlays",
            split = ",",
            paramLabel = "NAME",
            description =
                    "targets, workings, sets, path, values, parents, bfs, coordinates, check (default: the first four).")
    private @Nullable Set<Overlay> overlays;

    @Option(names = "--select", paramLabel = "GHOST", description = "Whose search to show (default: blinky).")
    private GhostId selected = GhostId.BLINKY;

    @Option(names = "--ghosts", paramLabel = "LINEUP", description = "For a maze (default: astar).")
    private String lineup = "astar";

    @Option(names = "--seed", paramLabel = "S", description = "For a maze (default: 1).")
    private long seed = 1;

    @Option(
            names = "--size",
            paramLabel = "WxH",
            description = "In pixels, such as 1920x1080, from 320 to 4096 each way (default: to suit the board).")
    private @Nullable String size;

    @Option(names = "--light", description = "Dark on white, for paper.")
    private boolean light;

    @Mixin
    private ForceOption force = new ForceOption();

    @Mixin
    private QueryOptions search = new QueryOptions();

    @Mixin
    private ProblemOptions problem = new ProblemOptions();

    @Override
    public Integer call() {
        System.setProperty("java.awt.headless", "true");
        String name = out.toString().toLowerCase(Locale.ROOT);
        if (!name.endsWith(".png") && !name.endsWith(".gif")) {
            throw new BadInputException(out + ": the name must end in .png or .gif");
        }
        boolean animated = name.endsWith(".gif");
        force.check(out, animated ? OutputKind.GIF : OutputKind.PNG, file, lineup, problem.graphs.input());
        if (FileKind.of(file) == FileKind.REPLAY) {
            drawPlay(Playback.open(TextFiles.path(file), true, Progress.UNWATCHED), animated);
            return ExitCode.OK;
        }
        if (problem.isGraph(file)) {
            GraphQuery query = problem.openGraph(file, true, spec);
            if (!query.graph().isDrawable()) {
                throw new BadInputException(
                        file + ": " + Words.of("graph.too-large", Graph.MOST_VERTICES_DRAWN, Graph.MOST_EDGES_DRAWN));
            }
            drawSearch(PathScene.of(GraphLayout.ifNeeded(query)), animated);
            return ExitCode.OK;
        }
        MazeFile read = problem.openMaze(file, spec);
        if (search.algorithms != null || problem.to != null || problem.visit != null || read.isForSearching()) {
            drawSearch(problem.scene(file, read, true, spec), animated);
        } else {
            int last = Names.requireBetween(tick(), 0, Ticks.LIMIT - PlayAnimation.MAX_TICKS, "--tick")
                    + (animated ? Names.requireBetween(ticks, 0, PlayAnimation.MAX_TICKS, "--ticks") : 0);
            Lineup ghosts = Lineups.open(lineup, this::say);
            Setup setup = BadInputException.naming(file, () -> Setup.of(read.maze(), ghosts, seed));
            Survey.of(read.maze()).assumptions().forEach(notes(file));
            drawPlay(
                    new GameBatch(setup, AgentKind.CAREFUL, 1, Math.max(1, last))
                            .record(seed, true, Progress.UNWATCHED),
                    animated);
        }
        return ExitCode.OK;
    }

    private @Nullable Dimension size() {
        if (size == null) {
            return null;
        }
        if (!size.matches("\\d{1,6}\\s*[xX×]\\s*\\d{1,6}")) {
            throw new BadInputException("--size is a width and a height, as in 1920x1080");
        }
        int[] sides = Stream.of(size.split("\\D+"))
                .mapToInt(side -> Names.requireBetween(Integer.parseInt(side), 320, 4096, "each side of --size"))
                .toArray();
        return new Dimension(sides[0], sides[1]);
    }

    private int tick() {
        return Objects.requireNonNullElse(moment, 0);
    }

    private void drawPlay(Timeline timeline, boolean animated) {
        Palette palette = new Palette(light, false);
        int tick = tick();
        int end = timeline.branch().end();
        PlaySession session = new PlaySession(timeline.state().setup());
        session.open(timeline, Names.requireBetween(tick, 0, end, "--tick"));
        session.game()
                .show(new ViewOptions(
                        selected, false, Objects.requireNonNullElse(overlays, ViewOptions.OPENING.overlays())));

        if (animated) {
            PlayAnimation.of(session, tick, (int) Math.min(end, (long) tick + ticks), palette, size())
                    .saveGif(out, Progress.UNWATCHED);
        } else {
            GameFrame frame = session.frame().withStatus(Words.of("timeline.tick", tick));
            Images.savePng(out, GameSheet.picture(frame, palette, size()).image());
        }
    }

    private void drawSearch(PathScene usual, boolean animated) {
        List<SearchOptions> algorithms = search.algorithmsOr(Algorithm.BFS, Algorithm.ASTAR);
        Names.requireBetween(algorithms.size(), 1, PathScene.MAX_PANES, "the number of algorithms");
        PathSession lab = new PathSession(
                search.applyTo(usual, algorithms).withOverlays(Objects.requireNonNullElse(overlays, usual.overlays())),
                Runner.AT_ONCE);
        lab.results().requireWhole();
        Palette palette = new Palette(light, false);
        if (animated) {
            PathPictures.animation(lab.results(), palette, size()).saveGif(out, Progress.UNWATCHED);
        } else {
            if (moment != null) {
                lab.showAfter(Names.requireBetween(moment, 0, lab.results().end() / 2 + 1, "--tick"));
            }
            Images.savePng(out, PathPictures.of(lab.frames(), palette, size()).image());
        }
    }
}
