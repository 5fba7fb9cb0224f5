package ghostlab.lesson.stage;

import ghostlab.files.KeyedLine;
import ghostlab.files.Names;
import ghostlab.lesson.format.PaneText;
import ghostlab.lesson.format.Script;
import ghostlab.maze.Direction;
import ghostlab.maze.Grid;
import ghostlab.maze.Maze;
import ghostlab.maze.Tile;
import ghostlab.problem.Convention;
import ghostlab.problem.Moves;
import ghostlab.problem.Query;
import ghostlab.problem.SearchOptions;
import ghostlab.search.loop.Searcher;
import ghostlab.view.Details;
import ghostlab.view.LabResults;
import ghostlab.view.LabScene;
import ghostlab.view.Lens;
import java.util.List;
import java.util.Set;

/** Carries out a scene of the Search lab. */
final class LabScript {
    private static final List<String> KEYS = List.of(
            "maze", "pane", "from", "to", "barred", "moves", "convention", "overlays", "lens", "details", "expansions");

    private final Script script;

    LabScript(Script script) {
        this.script = script;
        script.allowOnly(KEYS);
    }

    LabStage run() {
        Maze maze = script.maze();
        Grid grid = maze.grid();
        Moves moves = script.setting("moves", Moves::parse, Moves.FOUR);
        LabScene usual = script.naming(() -> LabScene.of(maze, moves));
        Query query = new Query(
                grid,
                script.setting(
                        "from",
                        text -> grid.requireOpen(Tile.parse(text), "start"),
                        usual.query().start()),
                script.setting(
                        "to",
                        text -> grid.requireOpen(Tile.parse(text), "goal"),
                        usual.query().goal()),
                moves,
                script.names("barred", Direction.ALL, Set.of()).stream()
                        .mapToInt(Direction::bit)
                        .sum());
        LabScene scene = new LabScene(
                maze,
                query,
                script.setting("convention", text -> Names.parse(text, Convention.class), Convention.GHOSTLAB),
                options(),
                script.names("overlays", LabScene.OVERLAYS, usual.overlays()),
                script.setting("lens", text -> Names.parse(text, Lens.class), Lens.NONE));
        return new LabStage(
                new LabResults(scene, null, new Searcher()),
                script.setting("details", text -> Names.parse(text, Details.class), Details.NONE),
                script.expansions(Stage.WHOLE_SEARCH));
    }

    private List<SearchOptions> options() {
        List<KeyedLine> panes = script.lines().stream()
                .filter(line -> line.key().equals("pane"))
                .toList();
        if (panes.size() > LabScene.MAX_PANES) {
            throw panes.get(LabScene.MAX_PANES).refuse("the lab has room for " + LabScene.MAX_PANES + " panes");
        }
        return panes.stream().map(line -> line.read(PaneText::parse)).toList();
    }
}
