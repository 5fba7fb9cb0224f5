package ghostlab.lab.paths.window;

import ghostlab.kit.draw.Look;
import ghostlab.lab.paths.model.Details;
import java.awt.Dimension;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;

/**
 * How a pane shares its room between the board and the details.
 *
 * @param extent the board's proportions, which for a maze are its tiles
 * @param legend the legend's height at a width
 */
record PaneSplit(Dimension room, Dimension extent, IntUnaryOperator legend, Look look) {
    /** What the details take from the right or from the foot. One of the two is 0. */
    record Share(int side, int under) {
        static final Share NONE = new Share(0, 0);
    }

    /** A slide's tiles stay at least this large, in points, unless the board alone is smaller. */
    private static final double LEGIBLE_TILE = 17;

    /** The height of the proportions of a graph of a dozen nodes or fewer. A larger one has no room to spare for the sentence. */
    private static final int SMALL_GRAPH = 6;

    private double tile(Share share) {
        int across = room.width - share.side();
        int down = room.height - share.under() - legend.applyAsInt(across);
        return Math.min((double) across / extent.width, (double) down / extent.height);
    }

    /** Beside the board or under it, whichever leaves the tiles larger. */
    private Share better(int side, int under) {
        boolean isBeside =
                under < look.px(110) || (side >= look.px(200) && tile(new Share(side, 0)) >= tile(new Share(0, under)));
        return isBeside ? new Share(side, 0) : new Share(0, under);
    }

    Share usual(Details details) {
        int wanted = (int) (room.width * (details == Details.STEPS ? 0.36 : 0.5));
        int side = Math.min(room.width * 11 / 20, Math.max(look.px(245), wanted));
        int under = Math.min(
                room.height * (look.projector() ? 8 : 9) / 20, Math.max(look.px(236), (int) (room.height * 0.4)));
        return better(side, details == Details.TREE ? room.height * 11 / 20 : under);
    }

    /** On a slide the board comes first: a maze gives up room for the frontier and the sentence only while it stays large. */
    Share boardFirst(boolean isGraph) {
        Share wanted = better(
                Math.min(room.width / 2, look.px(250)),
                Math.min(room.height * 2 / 5, look.px(isGraph && extent.height > SMALL_GRAPH ? 112 : 150)));
        double alone = tile(Share.NONE);
        double least = Math.max(0.75 * alone, Math.min(alone, LEGIBLE_TILE * look.scale()));
        return Stream.of(wanted, new Share(0, look.px(60)))
                .filter(share -> isGraph || tile(share) >= least)
                .findFirst()
                .orElse(Share.NONE);
    }
}
