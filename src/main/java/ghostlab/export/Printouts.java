package ghostlab.export;

import ghostlab.explain.SearchWords;
import ghostlab.explain.TraceTable;
import ghostlab.explain.Words;
import ghostlab.files.Markdown;
import ghostlab.maze.Grid;
import ghostlab.problem.GridSearch;
import ghostlab.render.board.LabPainter;
import ghostlab.render.draw.Camera;
import ghostlab.render.draw.Images;
import ghostlab.render.draw.Look;
import ghostlab.render.draw.Palette;
import ghostlab.render.layer.CoordinatesLayer;
import ghostlab.search.loop.Searcher;
import ghostlab.search.trace.Trace;
import ghostlab.view.LabFrame;
import ghostlab.view.LabResults;
import ghostlab.view.LabScene;
import ghostlab.view.Lens;
import ghostlab.view.Overlay;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.Base64;
import java.util.List;
import java.util.Set;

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
        GridSearch search = bare.search(0);
        Trace trace = TraceTable.search(search);
        LabResults results = new LabResults(bare, null, new Searcher());
        List<List<String>> rows = TraceTable.rows(trace)
                .map(row -> filled || row.get(0).equals("0") ? row : List.of(row.get(0), "", "", ""))
                .toList();
        String title = Words.of(
                "table.title", SearchWords.title(trace.strategy()), scene.maze().name());
        String task = Words.of(
                "table.task",
                search.written(scene.query().startTile()),
                search.written(scene.query().goalTile()),
                scene.query().moves(),
                SearchWords.settings(search),
                SearchWords.neighbourOrder(search.convention()),
                Words.about("coordinates", scene.convention()));
        Grid grid = scene.query().grid();
        Rectangle area = new Rectangle(800, Math.max(240, Math.min(800, 720 * grid.height() / grid.width())));
        BufferedImage board = Images.draw(
                area.width,
                area.height,
                g -> new LabPainter()
                        .paint(
                                g,
                                new LabFrame(results, trace.after(0)),
                                new Camera().viewport(grid, area, CoordinatesLayer.margin(PAPER)),
                                PAPER));
        return Markdown.page(
                title,
                Markdown.toHtml("# " + Markdown.literal(title) + "\n\n" + Markdown.literal(task))
                        + picture(board)
                        + Markdown.toHtml(Markdown.table(
                                        TraceTable.columns(trace.strategy().algorithm()), rows)
                                + (filled ? Markdown.literal(results.result(trace)) : "")));
    }
}
