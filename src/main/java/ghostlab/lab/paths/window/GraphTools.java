package ghostlab.lab.paths.window;

import ghostlab.graph.Edge;
import ghostlab.graph.Graph;
import ghostlab.graph.GraphEditor;
import ghostlab.graph.GraphLayout;
import ghostlab.graph.GraphQuery;
import ghostlab.graph.io.GraphReader;
import ghostlab.kit.task.FileDialogs;
import ghostlab.kit.task.Job;
import ghostlab.kit.widget.Menu;
import ghostlab.kit.widget.MenuEntry;
import ghostlab.kit.widget.UiAction;
import ghostlab.kit.words.Words;
import ghostlab.lab.paths.model.PathSession;
import ghostlab.lab.paths.paint.GraphCamera;
import ghostlab.search.Cost;
import java.awt.Component;
import java.awt.Point;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What the panes of a graph share: the camera, the selection, and the actions that change the graph. */
final class GraphTools {
    /** A vertex or an edge, with -1 for the other. */
    record Part(int vertex, int edge) {
        static final Part NONE = new Part(-1, -1);
    }

    private static final int MOST_IN_A_MENU = 40;

    final GraphCamera camera = new GraphCamera();
    private final PathSession lab;
    private final Runnable repaintAll;
    private Part selected = Part.NONE;

    /** Whether the selected part's fields are to open, once the board has caught up with it. */
    private boolean wantsTyping;

    private @Nullable GraphBoard inUse;

    GraphTools(PathSession lab, Runnable repaintAll) {
        this.lab = lab;
        this.repaintAll = repaintAll;
    }

    boolean mayEdit() {
        return lab.scene().isGraph() && graph().isDrawable() && lab.exercise() == null && !lab.isLocked();
    }

    private Graph graph() {
        return lab.scene().graph().graph();
    }

    void change(Function<GraphEditor, GraphQuery> change) {
        lab.edits().changeGraph(change);
    }

    /** Undo can take away what was selected. */
    Part selected() {
        Graph shown = lab.results().scene().graph().graph();
        return selected.vertex() < shown.size()
                        && selected.edge() < shown.edges().size()
                ? selected
                : Part.NONE;
    }

    void select(Part part) {
        selected = part;
        repaintAll.run();
    }

    void repaintAll() {
        repaintAll.run();
    }

    /** The board on which fields open. */
    void use(GraphBoard board) {
        inUse = board;
    }

    void type(Part part) {
        select(part);
        wantsTyping = true;
        typeIfReady();
    }

    void typeIfReady() {
        if (wantsTyping && !lab.isBusy() && inUse != null) {
            wantsTyping = false;
            inUse.openFields(selected());
        }
    }

    void add(Point2D at) {
        change(editor -> editor.add(at.getX(), at.getY()));
        type(new Part(graph().size() - 1, -1));
    }

    void connect(int from, int to) {
        change(editor -> editor.connect(from, to));
        type(new Part(-1, graph().edges().size() - 1));
    }

    private void delete(Part part) {
        change(editor -> part.vertex() >= 0 ? editor.remove(part.vertex()) : editor.disconnect(part.edge()));
        lab.highlight(-1);
        select(Part.NONE);
    }

    List<? extends MenuEntry> menuFor(Part part, Point2D at) {
        if (part.equals(Part.NONE)) {
            return List.of(new UiAction("graph-add", () -> add(at)), directed());
        }
        if (part.edge() >= 0) {
            return List.of(
                    new UiAction("edge-edit", () -> type(part)),
                    new UiAction("edge-reverse", () -> change(editor -> editor.reverse(part.edge())))
                            .when(graph()::isDirected),
                    directed(),
                    MenuEntry.RULE,
                    new UiAction("delete", () -> delete(part)));
        }
        int vertex = part.vertex();
        return List.of(
                new UiAction("start-here", () -> change(editor -> editor.startAt(vertex))),
                new UiAction("node-only-goal", () -> change(editor -> editor.onlyGoal(vertex))),
                UiAction.toggle(
                        "node-also-goal",
                        () -> lab.scene().graph().goals().contains(vertex),
                        on -> change(editor -> editor.toggleGoal(vertex))),
                MenuEntry.RULE,
                new UiAction("node-edit", () -> type(part)),
                new Menu(
                        Words.of("graph.connect"),
                        () -> IntStream.range(0, Math.min(MOST_IN_A_MENU, graph().size()))
                                .mapToObj(other ->
                                        new UiAction("connect", graph().name(other), () -> connect(vertex, other)))
                                .toList()),
                new Menu(Words.of("graph.edges"), () -> edgesAt(vertex)),
                MenuEntry.RULE,
                new UiAction("delete", () -> delete(part)));
    }

    /** So that an edge can be reached with no pointer. */
    private List<Menu> edgesAt(int vertex) {
        List<Menu> menus = new ArrayList<>();
        for (int at = 0; at < graph().edges().size() && menus.size() < MOST_IN_A_MENU; at++) {
            Edge edge = graph().edges().get(at);
            Part part = new Part(-1, at);
            if (edge.from() == vertex || edge.to() == vertex) {
                String name = Words.of(
                        "graph.edge", graph().name(edge.from()), graph().name(edge.to()), Cost.format(edge.cost()));
                menus.add(new Menu(name, () -> menuFor(part, new Point())));
            }
        }
        return menus;
    }

    private UiAction directed() {
        return UiAction.toggle(
                        "graph-directed",
                        () -> lab.scene().isGraph() && graph().isDirected(),
                        on -> change(editor -> editor.setDirected(on)))
                .when(this::mayEdit);
    }

    /** The entries of the menu bar. */
    List<MenuEntry> entries(Component parent) {
        BooleanSupplier hasSelection =
                () -> mayEdit() && !lab.isBusy() && !selected().equals(Part.NONE);
        return List.of(
                new UiAction(
                                "graph-add",
                                () -> add(Objects.requireNonNull(inUse).emptiestPoint()))
                        .keys("N")
                        .when(() -> mayEdit() && !lab.isBusy()),
                new UiAction("graph-edit", () -> type(selected())).keys("ENTER").when(hasSelection),
                new UiAction("graph-delete", () -> delete(selected()))
                        .keys("DELETE", "BACK_SPACE")
                        .when(hasSelection),
                directed(),
                MenuEntry.RULE,
                new UiAction("graph-load-h", () -> loadH(parent))
                        .when(() -> lab.scene().isGraph()),
                new UiAction("graph-clear-h", () -> change(GraphEditor::withoutH))
                        .when(() -> mayEdit() && graph().hasH()),
                new UiAction("graph-lay-out", () -> {
                            changeSlowly(parent, GraphLayout::afresh);
                            camera.fit(graph());
                        })
                        .when(this::mayEdit));
    }

    private void loadH(Component parent) {
        FileDialogs.chooseToOpen(parent, "action.graph-load-h", false)
                .forEach(file -> changeSlowly(parent, query -> GraphReader.withEstimates(query, file)));
    }

    private void changeSlowly(Component parent, UnaryOperator<GraphQuery> change) {
        GraphQuery before = lab.scene().graph();
        Job.run(parent, "job.opening", progress -> change.apply(before)).ifPresent(after -> change(editor -> after));
    }
}
