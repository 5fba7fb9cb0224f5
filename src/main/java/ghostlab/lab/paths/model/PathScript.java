package ghostlab.lab.paths.model;

import ghostlab.files.KeyedLine;
import ghostlab.files.Names;
import ghostlab.graph.GraphLayout;
import ghostlab.graph.GraphQuery;
import ghostlab.graph.io.GraphFile;
import ghostlab.kit.scene.Script;
import ghostlab.kit.scene.Stage;
import ghostlab.maze.Direction;
import ghostlab.maze.Grid;
import ghostlab.maze.Maze;
import ghostlab.maze.Tile;
import ghostlab.problem.Convention;
import ghostlab.problem.Instance;
import ghostlab.problem.Landmarks;
import ghostlab.problem.Moves;
import ghostlab.problem.Query;
import ghostlab.problem.SearchOptions;
import ghostlab.search.loop.Searcher;
import ghostlab.tour.Visit;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Carries out a scene of the Search lab. */
public final class PathScript {
    private static final List<String> KEYS =
            List.of("lab", "pane", "from", "to", "convention", "overlays", "lens", "details", "expansions");

    private final Script script;

    public PathScript(Script script) {
        this.script = script;
    }

    public PathStage run() {
        GraphFile graph = script.optional("graph", script.assets()::graph).orElse(null);
        List<String> own =
                graph == null ? List.of("maze", "graph", "visit", "barred", "moves", "landmarks") : List.of("graph");
        script.allowOnly(Stream.concat(own.stream(), KEYS.stream()).toList());
        PathScene usual = graph == null ? onMaze() : onGraph(graph);
        Instance instance = usual.instance();
        PathScene scene = usual.with(script.choice("convention", Convention.GHOSTLAB))
                .withOptions(script.all("pane").isEmpty() ? usual.options() : options(instance))
                .withOverlays(script.names("overlays", PathScene.OVERLAYS, usual.overlays()))
                .with(script.setting(
                        "lens", text -> Names.parse(text, usual.problem().lenses()), Lens.NONE));
        return new PathStage(
                script.naming(() -> new PathResults(scene, null, new Searcher())),
                script.choice("details", Details.NONE),
                script.expansions(Stage.WHOLE_SEARCH));
    }

    private PathScene onGraph(GraphFile file) {
        GraphQuery usual = file.query(null, null, true, note -> {});
        return PathScene.of(GraphLayout.ifNeeded(usual.between(
                script.setting("from", file.graph()::require, usual.start()),
                script.setting("to", file.graph()::requireAll, usual.goals()))));
    }

    private PathScene onMaze() {
        Maze maze = script.maze();
        Grid grid = maze.grid();
        Moves moves = script.setting("moves", Moves::parse, Moves.FOUR);
        Query usual = script.naming(() -> PathScene.of(maze, moves)).query();
        int from = script.setting("from", text -> grid.requireOpen(Tile.parse(text), "start"), usual.start());
        int to = script.setting("to", text -> grid.requireOpen(Tile.parse(text), "goal"), usual.goal());
        int barred = script.names("barred", Direction.ALL, Set.of()).stream()
                .mapToInt(Direction::bit)
                .sum();
        PathScene scene = PathScene.of(maze, new Query(grid, from, to, moves, barred));
        PathScene placed = script.setting(
                "landmarks",
                text -> scene.with(scene.query().withLandmarks(Tile.parseAll(text, Landmarks.MOST))),
                scene);
        return script.setting("visit", text -> placed.visiting(Names.parse(text, Visit.class)), placed);
    }

    private List<SearchOptions> options(Instance instance) {
        List<KeyedLine> panes = script.all("pane");
        if (panes.size() > PathScene.MAX_PANES) {
            throw panes.get(PathScene.MAX_PANES).refuse("the lab has room for " + PathScene.MAX_PANES + " panes");
        }
        return panes.stream()
                .map(line -> line.read(text -> PaneText.parse(text).requireFitFor(instance)))
                .toList();
    }
}
