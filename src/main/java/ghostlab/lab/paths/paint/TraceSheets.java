package ghostlab.lab.paths.paint;

import ghostlab.files.Markdown;
import ghostlab.files.Names;
import ghostlab.files.ProgramFile;
import ghostlab.graph.Graph;
import ghostlab.kit.board.Overlay;
import ghostlab.kit.draw.Images;
import ghostlab.kit.draw.Look;
import ghostlab.kit.draw.Palette;
import ghostlab.kit.words.SearchWords;
import ghostlab.kit.words.Words;
import ghostlab.lab.paths.model.Lens;
import ghostlab.lab.paths.model.PathFrame;
import ghostlab.lab.paths.model.PathResults;
import ghostlab.lab.paths.model.PathScene;
import ghostlab.lab.paths.model.RuleWords;
import ghostlab.lab.paths.model.TraceTable;
import ghostlab.problem.ConfiguredSearch;
import ghostlab.problem.GridSearch;
import ghostlab.search.Cost;
import ghostlab.search.Problem;
import ghostlab.search.loop.Searcher;
import ghostlab.search.trace.Trace;
import ghostlab.tour.Visit;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.Base64;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;

/** Pages to print, each one HTML file with its pictures inside it. */
public final class TraceSheets {
    /** Dark on white, whatever the screen's theme. */
    public static final Look PAPER = new Look(new Palette(true, false), 1.3f, false);

    private TraceSheets() {}

    public static String picture(BufferedImage image) {
        return picture(image, Words.of("board"));
    }

    /** {@code words} are for those who cannot see it. */
    public static String picture(BufferedImage image, String words) {
        return "<p><img alt=\"" + StringEscapeUtils.escapeHtml4(words) + "\" src=\"data:image/png;base64,"
                + Base64.getEncoder().encodeToString(Images.png(image)) + "\"></p>\n";
    }

    /** The trace table of a scene's first pane. A blank one has only its first row filled in. */
    public static String traceTable(PathScene scene, boolean filled) {
        return sheet(scene, filled, "", "");
    }

    /** The same with a student's name, which may be empty, and a last word on what to do with it. */
    public static String sheet(PathScene scene, boolean filled, String name, String closing) {
        PathScene bare = scene.withOptions(List.of(scene.options().get(0).with((ProgramFile) null)))
                .withOverlays(Set.of(Overlay.COORDINATES))
                .with(Lens.NONE);
        ConfiguredSearch search = bare.search(0);
        Trace trace = TraceTable.search(search);
        PathResults results = new PathResults(bare, null, new Searcher());
        // Spare rows, up to a round number, keep the number of steps a secret.
        int blankRows = Math.max(20, (TraceTable.rowCount(trace) + 14) / 10 * 10);
        List<List<String>> rows = filled
                ? TraceTable.rows(trace).toList()
                : IntStream.range(0, blankRows)
                        .mapToObj(row ->
                                row == 0 ? TraceTable.row(trace, 0, 2) : List.of(Integer.toString(row), "", "", ""))
                        .toList();
        String title = Words.of("table.title", SearchWords.title(trace), scene.name());
        Dimension extent = PathSheet.extent(bare);
        Rectangle area = new Rectangle(800, Math.max(240, Math.min(800, 720 * extent.height / extent.width)));
        BufferedImage board = Images.draw(
                area.width,
                area.height,
                g -> PathSheet.paintBoard(g, area, new PathFrame(results, trace.after(0)), PAPER));
        return Markdown.page(
                title,
                Markdown.toHtml("# " + Markdown.literal(title) + "\n\n"
                                + (filled
                                        ? ""
                                        : Markdown.literal(
                                                        name.isEmpty()
                                                                ? Words.of("worksheet.name")
                                                                : Words.of("worksheet.named", name))
                                                + "\n\n")
                                + Markdown.literal(task(bare, search)) + "\n\n"
                                + RuleWords.of(search).stream()
                                        .map(rule -> "- " + Markdown.literal(rule) + "\n")
                                        .collect(Collectors.joining())
                                + "\n" + Markdown.literal(closing))
                        + picture(board)
                        + (scene.isGraph() && scene.graph().graph().isDrawable()
                                ? Markdown.toHtml(neighbours(scene.graph().graph(), search))
                                : "")
                        + Markdown.toHtml(Markdown.table(
                                        TraceTable.columns(trace.strategy().algorithm()), rows)
                                + (filled ? Markdown.literal(results.result(trace)) : "")));
    }

    private static String task(PathScene scene, ConfiguredSearch search) {
        Problem problem = search instanceof GridSearch onMaze ? onMaze.steps() : search.problem();
        String start = search.placeName(scene.start());
        Visit visit = scene.visit();
        String task = Words.of(
                scene.isGraph() ? "table.task.graph" : visit != null ? "table.task.tour" : "table.task",
                start,
                visit != null ? Names.of(visit) : problem.goalName(),
                scene.moves());
        return (task + " " + (scene.isGraph() ? "" : Words.about("coordinates", scene.convention()))).strip();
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
