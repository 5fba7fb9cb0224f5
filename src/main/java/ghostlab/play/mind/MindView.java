package ghostlab.play.mind;

import ghostlab.game.GameState;
import ghostlab.game.Ghost;
import ghostlab.ghost.lineup.GhostPlan;
import ghostlab.ghost.machine.Mode;
import ghostlab.ghost.mind.MachineMind;
import ghostlab.kit.draw.Look;
import ghostlab.kit.draw.PaintContext;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.geom.Point2D;
import java.util.List;

/** How one kind of mind shows itself: in Why, in the inspector's tab, and on the board. */
public interface MindView {
    static MindView of(Ghost ghost) {
        return new MachineMindView((MachineMind) ghost.mind());
    }

    /** A drawing of a mind, in its own units. It may be slow to lay out, and serves every ghost with an equal {@link #design}. */
    interface Diagram {
        Dimension size();

        /** The part to keep in view. */
        Point2D focus(Ghost ghost);

        void paint(Graphics2D g, Ghost ghost, Look unscaled);
    }

    /** One line of the tab, with no label if it has only text. A heading has only its label. */
    record Row(String label, String text, Emphasis emphasis) {}

    enum Emphasis {
        HEADING,
        QUIET,
        USUAL,
        FRESH,
        TAKEN
    }

    /** Why it is in the mode in which it made a decision, and what will end that. */
    String reasons(Mode then, Ghost ghost, GameState state);

    List<Row> rows(Ghost ghost, GameState state);

    Object design(Ghost ghost);

    Diagram diagram(GhostPlan plan);

    void paint(PaintContext context, Ghost ghost);
}
