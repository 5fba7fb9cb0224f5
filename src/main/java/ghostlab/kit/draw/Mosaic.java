package ghostlab.kit.draw;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Paints tiles that are too small for any detail as blocks of colour. */
final class Mosaic {
    private final PaintContext context;
    private final IntUnaryOperator colourOf;

    private final Rectangle covered;

    private Mosaic(PaintContext context, Rectangle covered, IntUnaryOperator colourOf) {
        this.context = context;
        this.covered = covered;
        this.colourOf = colourOf;
    }

    static void paint(PaintContext context, IntUnaryOperator colourOf) {
        Rectangle covered = context.view().covered(context.grid());
        if (covered.isEmpty()) {
            return;
        }
        Viewport view = context.view();
        if (!Vectors.areKeptBy(context.g())) {
            context.g().drawImage(new Mosaic(context, covered, colourOf).draw(), covered.x, covered.y, null);
        } else if (view.tile() >= 1) {
            int width = context.grid().width();
            ColourRuns.paint(
                    context.g(), view.visible(context.grid()), view, (x, y) -> colourOf.applyAsInt(y * width + x));
        } else {
            // A shape for each of millions of tiles would make a file that nothing could open.
            BufferedImage averaged = new Mosaic(context, covered, colourOf).draw();
            ColourRuns.paint(
                    context.g(),
                    new Rectangle(covered.getSize()),
                    new Viewport(covered, covered.x, covered.y, 1),
                    averaged::getRGB);
        }
    }

    /** Where tiles are smaller than pixels, one sample would lose whole walls, so two on the diagonal are averaged. */
    private BufferedImage draw() {
        BufferedImage image = new BufferedImage(covered.width, covered.height, BufferedImage.TYPE_INT_ARGB);
        boolean averaged = context.view().tile() < 1;
        double offset = averaged ? 0.25 : 0.5;
        int[] nearColumns = columnsAt(offset);
        int[] farColumns = columnsAt(1 - offset);
        int[] pixels = new int[covered.width];
        int[] far = new int[covered.width];
        int lastRow = -1;
        for (int y = 0; y < covered.height; y++) {
            int row = rowAt(covered.y + y + offset);
            if (averaged || row != lastRow) {
                sample(row, nearColumns, pixels);
            }
            if (averaged) {
                sample(rowAt(covered.y + y + 1 - offset), farColumns, far);
                for (int x = 0; x < pixels.length; x++) {
                    pixels[x] = average(pixels[x], far[x]);
                }
            }
            lastRow = row;
            image.getRaster().setDataElements(0, y, covered.width, 1, pixels);
        }
        return image;
    }

    /** The column of the grid that lies so far into each pixel of a line. */
    private int[] columnsAt(double offset) {
        return IntStream.range(0, covered.width)
                .map(x -> Math.min(
                        context.grid().width() - 1,
                        context.view().tileAt(covered.x + x + offset, 0).x()))
                .toArray();
    }

    private int rowAt(double y) {
        return Math.min(context.grid().height() - 1, context.view().tileAt(0, y).y());
    }

    private void sample(int row, int[] columns, int[] colours) {
        int first = row * context.grid().width();
        for (int at = 0; at < colours.length; at++) {
            colours[at] = at > 0 && columns[at] == columns[at - 1]
                    ? colours[at - 1]
                    : colourOf.applyAsInt(first + columns[at]);
        }
    }

    /** Each channel's mean. Blank thins the other colour without darkening it. */
    private static int average(int one, int other) {
        if (one == 0 || other == 0) {
            int colour = one | other;
            return (colour >>> 25 << 24) | (colour & 0xFFFFFF);
        }
        return (one & other) + (((one ^ other) & 0xFEFEFEFE) >>> 1);
    }
}
