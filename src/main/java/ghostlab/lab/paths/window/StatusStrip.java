package ghostlab.lab.paths.window;

import ghostlab.graph.HeuristicAudit;
import ghostlab.kit.board.Overlay;
import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.Look;
import ghostlab.kit.state.ChangeDetector;
import ghostlab.kit.widget.TextPanel;
import ghostlab.kit.widget.TextWriter;
import ghostlab.kit.widget.Theme;
import ghostlab.kit.widget.UiAction;
import ghostlab.kit.widget.Widgets;
import ghostlab.kit.words.AuditWords;
import ghostlab.kit.words.Words;
import ghostlab.lab.paths.model.PathFrame;
import ghostlab.lab.paths.model.PathScene;
import ghostlab.lab.paths.model.PathSession;
import ghostlab.maze.Grid;
import ghostlab.maze.Tile;
import ghostlab.tour.Tour;
import java.awt.Color;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** Under the panes, what is true of the problem itself: whether its h can be trusted, or how many states its tour has. */
final class StatusStrip {
    private final PathSession lab;
    private final JPanel card = Widgets.card("insets 4 12 4 8, gap 8, fill", "[grow,fill][]", "");
    private final JButton cancel;
    private final ChangeDetector shown = new ChangeDetector();
    private String text = "";
    private boolean warns;

    StatusStrip(PathSession lab) {
        this.lab = lab;
        cancel = Widgets.button(new UiAction("cancel-search", lab::cancel));
        card.add(
                new TextPanel("graph.status", writer -> writer.write(text, writer.look.body(), colour())),
                "w 0, aligny center");
        card.add(cancel);
    }

    JComponent component() {
        return card;
    }

    private Color colour() {
        return warns
                ? Theme.palette().warning
                : lab.frame(0).audit() != null && !lab.isSlow() ? Theme.palette().good : Theme.palette().quiet;
    }

    void refresh() {
        if (shown.changed(lab.results(), lab.isSlow(), lab.isLocked())) {
            warns = false;
            text = lab.isSlow() ? Words.of("lab.searching") : describe(lab.frame(0));
            cancel.setVisible(lab.isSlow() && lab.scene().visit() != null);
            card.setVisible(!text.isEmpty());
            card.repaint();
        }
    }

    private String describe(PathFrame frame) {
        PathScene scene = frame.scene();
        HeuristicAudit audit = frame.audit();
        if (audit != null) {
            warns = !audit.isConsistent();
            return (warns ? "" : "✓ ") + AuditWords.both(scene.graph().graph(), audit);
        }
        if (scene.instance() instanceof Tour tour && !frame.secret().counts()) {
            List<Tile> cutOff = tour.unreachable();
            Grid grid = tour.query().grid();
            warns = !cutOff.isEmpty();
            long tiles =
                    IntStream.range(0, grid.size()).filter(tour::canStandOn).count();
            int goals = tour.visit().goalsIn(grid).length;
            return warns
                    ? Words.of("tour.unreachable", scene.convention().translate(grid, cutOff.get(0)))
                    : Words.of("tour.states", tiles, goals, goals > 30 ? "" : " = " + Words.number(tiles << goals));
        }
        return scene.isGraph()
                        && !scene.graph().graph().hasH()
                        && scene.overlays().contains(Overlay.CHECK)
                ? Words.of("graph.no-h")
                : "";
    }

    /** The height that it needs at a width. */
    int height(int width) {
        Look look = Theme.look();
        return text.isEmpty()
                ? 0
                : Math.max(
                        cancel.isVisible() ? look.px(36) : 0,
                        Draw.wrap(text, look.body(), width - look.px(32)).size() * TextWriter.lineHeight(look.body())
                                + look.px(10));
    }
}
