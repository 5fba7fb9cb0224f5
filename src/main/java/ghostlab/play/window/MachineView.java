package ghostlab.play.window;

import ghostlab.game.Ghost;
import ghostlab.ghost.GhostId;
import ghostlab.kit.canvas.DiagramView;
import ghostlab.kit.draw.Look;
import ghostlab.kit.state.ChangeDetector;
import ghostlab.kit.task.LatestTaskRunner;
import ghostlab.kit.widget.Dialogs;
import ghostlab.kit.widget.Widgets;
import ghostlab.play.paint.MachineDiagram;
import ghostlab.play.paint.MachineLayout;
import ghostlab.play.session.PlaySession;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.util.Objects;
import java.util.Optional;
import javax.swing.JFrame;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** The selected ghost's state machine. Where it does not all fit, it follows the ghost's state. */
final class MachineView extends DiagramView {
    private final PlaySession session;
    private final LatestTaskRunner layouts = new LatestTaskRunner("diagram");
    private final ChangeDetector askedFor = new ChangeDetector();
    private final ChangeDetector followed = new ChangeDetector();
    private @Nullable MachineLayout layout;

    MachineView(PlaySession session) {
        super("states.diagram");
        this.session = session;
    }

    private Optional<Ghost> ghost() {
        GhostId selected = session.game().viewOptions().selected();
        return session.state().has(selected) ? Optional.of(session.state().ghost(selected)) : Optional.empty();
    }

    private Optional<Ghost> ghostLaidOut() {
        return ghost().filter(ghost ->
                layout != null && layout.machine().equals(ghost.plan().machine()));
    }

    void refresh() {
        ghost().map(ghost -> ghost.plan().machine())
                .filter(askedFor::changed)
                .ifPresent(machine -> layouts.submit(() -> new MachineLayout(machine), done -> {
                    layout = done;
                    refresh();
                }));
        ghostLaidOut()
                .map(ghost ->
                        Objects.requireNonNull(layout).centreOf(ghost.mode().state()))
                .filter(followed::changed)
                .ifPresent(this::lookAt);
        repaint();
    }

    @Override
    protected Dimension extent() {
        return layout == null ? new Dimension(1, 1) : layout.size();
    }

    @Override
    protected void paintDiagram(Graphics2D g, Look unscaled) {
        ghostLaidOut().ifPresent(ghost -> MachineDiagram.paint(g, Objects.requireNonNull(layout), ghost, unscaled));
    }

    /** Shows it as large as the window allows. */
    static void showLarge(PlaySession session, JFrame frame) {
        MachineView view = new MachineView(session);
        view.refresh();
        JPanel content = Widgets.panel("insets 0, wrap", "[grow,fill]", "[grow,fill][]");
        content.add(view, "w 0, h 0");
        content.add(Widgets.quiet("states.how"), "w 0");
        content.setPreferredSize(frame.getSize());
        Dialogs.ask(frame, "states.diagram", content, "close");
    }
}
