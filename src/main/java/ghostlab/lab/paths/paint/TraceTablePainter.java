package ghostlab.lab.paths.paint;

import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.Fonts;
import ghostlab.kit.draw.Look;
import ghostlab.kit.draw.Palette;
import ghostlab.kit.export.Paragraph;
import ghostlab.lab.paths.model.TraceTable;
import ghostlab.search.trace.SearchStep;
import ghostlab.search.trace.Trace;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.List;

/** A search's trace table as far as its step, in an area of a fixed size. A long one is shown from its end, as in the window. */
final class TraceTablePainter {
    private static final int MOST_TILES = 5;

    /** Where each column begins, as a share of the width, and then where the last one ends. */
    private static final double[] EDGES = {0, 0.07, 0.22, 0.66, 1};

    private TraceTablePainter() {}

    static void paint(Graphics2D g, Rectangle area, SearchStep step, Look look) {
        Trace trace = step.trace();
        Palette palette = look.palette();
        Font font = Fonts.plain(look.px(10.5));
        Rectangle row = new Rectangle(
                area.x + look.px(8), area.y, area.width - look.px(16), Paragraph.pitch(font) + look.px(3));
        int rows = step.isFinished() ? TraceTable.rowCount(trace) : step.position() / 2 + 1;
        paintRow(g, row, TraceTable.columns(trace.strategy().algorithm()), font, palette.quiet);
        for (int at = Math.max(0, rows - (area.height / row.height - 1)); at < rows; at++) {
            row.y += row.height;
            Draw.block(g, palette.raised, row.x, row.y, row.width, 1);
            paintRow(g, row, TraceTable.row(trace, at, MOST_TILES), font, palette.text);
        }
    }

    private static void paintRow(Graphics2D g, Rectangle row, List<String> cells, Font font, Color ink) {
        for (int at = 0; at < cells.size(); at++) {
            double room = row.width * (EDGES[at + 1] - EDGES[at]) - font.getSize() / 2.0;
            double shrink = Math.max(0.7, Math.min(1, room / (Draw.width(cells.get(at), font) + 4)));
            Font fitting = Fonts.plain(font.getSize2D() * shrink);
            Draw.write(
                    g,
                    Draw.fit(cells.get(at), fitting, room),
                    fitting,
                    ink,
                    row.x + row.width * EDGES[at],
                    row.getCenterY(),
                    0);
        }
    }
}
