package ghostlab.export;

import ghostlab.explain.SearchWords;
import ghostlab.explain.TraceTable;
import ghostlab.explain.Words;
import ghostlab.files.Markdown;
import ghostlab.files.Names;
import ghostlab.graph.Graph;
import ghostlab.problem.ConfiguredSearch;
import ghostlab.problem.GridSearch;
import ghostlab.render.board.LabSheet;
import ghostlab.render.draw.Images;
import ghostlab.render.draw.Look;
import ghostlab.render.draw.Palette;
import ghostlab.search.Cost;
import ghostlab.search.Problem;
import ghostlab.search.Ties;
import ghostlab.search.loop.Searcher;
import ghostlab.search.trace.Trace;
import ghostlab.tour.Visit;
import ghostlab.view.LabFrame;
import ghostlab.view.LabResults;
import ghostlab.view.LabScene;
import ghostlab.view.Lens;
import ghostlab.view.Overlay;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.Base64;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Pages to print, each one HTML file with its pictures inside it. */
public final class Printouts {
    /** Dark on white, whatever the screen's theme. */
    public static final Look PAPER = new Look(new Palette(true, false), 1.3f, false);

    private Printouts() {}

    public static String picture(BufferedImage image) {
        return "<p><img alt=\"" + Words.of("board") + "\" src=\"data:image/png;base64,"
                + Base64.getEncoder().encodeToString(Images.png(image)) + "\"></p>\n";
    }

    /** The trace table of a scene's first pane. A blank one has only its first row filled in. */
    public static String traceTable(LabScene scene, boolean filled) {
        LabScene bare = scene.withOptions(scene.options().subList(0, 1))
                .withOverlays(Set.of(Overlay.COORDINATES))
                .with(Lens.NONE);
        ConfiguredSearch search = bare.search(0);
        Trace trace = TraceTable.search(search);
        LabResults results = new LabResults(bare, null, new Searcher());
        List<List<String>> rows = TraceTable.rows(trace)
                .map(row -> filled || row.get(0).equals("0") ? row : List.of(row.get(0), "", "", ""))
                .toList();
        String title = Words.of("table.title", SearchWords.title(trace), scene.name());
        Dimension extent = LabSheet.extent(bare);
        Rectangle area = new Rectangle(800, Math.max(240, Math.min(800, 720 * extent.height / extent.width)));
        BufferedImage board = Images.draw(
                area.width,
                area.height,
                g -> LabSheet.paintBoard(g, area, new LabFrame(results, trace.after(0)), PAPER));
        return Markdown.page(
                title,
                Markdown.toHtml("# " + Markdown.literal(title) + "\n\n" + Markdown.literal(task(bare, search)))
                        + picture(board)
                        + (scene.isGraph() && scene.graph().graph().isDrawable()
                                ? Markdown.toHtml(neighbours(scene.graph().graph(), search))
                                : "")
                        + Markdown.toHtml(Markdown.table(
                                        TraceTable.columns(trace.strategy().algorithm()), rows)
                                + (filled ? Markdown.literal(results.result(trace)) : "")));
    }

    private static String task(LabScene scene, ConfiguredSearch search) {
        Problem problem = search instanceof GridSearch onMaze ? onMaze.steps() : search.problem();
        String start = search.placeName(scene.start());
        Visit visit = scene.visit();
        String task = Words.of(
                scene.isGraph() ? "table.task.graph" : visit != null ? "table.task.tour" : "table.task",
                start,
                visit != null ? Names.of(visit) : problem.goalName(),
                scene.moves(),
                SearchWords.settings(search));
        String order = Words.of(
                search.strategy().ties() == Ties.ALPHABETICAL
                        ? "table.order.alphabetical"
                        : scene.isGraph() ? "table.order.edges" : "table.order",
                SearchWords.neighbourOrder(search));
        return String.join(
                        " ",
                        task,
                        order,
                        Words.of(problem.noun(), "table.rows"),
                        scene.isGraph() ? "" : Words.about("coordinates", scene.convention()))
                .strip();
    }

    /** A drawing cannot show the order of a node's edges, and a crowded one has no room for h. */
    private static String neighbours(Graph graph, ConfiguredSearch search) {
        Problem problem = search.problem();
        return Markdown.table(
                List.of(Words.of("table.graph-columns").split(",")),
                IntStream.range(0, graph.size())
                        .mapToObj(vertex -> List.of(
                                graph.name(vertex),
                                Cost.format(graph.vertices().get(vertex).h()),
                                Stream.of(problem.moves(vertex))
                                        .map(move ->
                                                graph.name(move.from(vertex)) + " (" + Cost.format(move.cost()) + ")")
                                        .collect(Collectors.joining(", "))))
                        .toList());
    }
}
