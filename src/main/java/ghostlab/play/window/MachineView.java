package ghostlab.play.window;

import ghostlab.game.Ghost;
import ghostlab.ghost.GhostId;
import ghostlab.ghost.lineup.GhostPlan;
import ghostlab.kit.canvas.DiagramView;
import ghostlab.kit.draw.Look;
import ghostlab.kit.state.ChangeDetector;
import ghostlab.kit.task.LatestTaskRunner;
import ghostlab.kit.widget.Dialogs;
import ghostlab.kit.widget.Widgets;
import ghostlab.play.mind.MindView;
import ghostlab.play.session.PlaySession;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.util.Objects;
import java.util.Optional;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** The selected ghost's mind. Where it does not all fit, it follows what the ghost is doing. */
final class MachineView extends DiagramView {
    private final PlaySession session;
    private final LatestTaskRunner layouts = new LatestTaskRunner("diagram");
    private final ChangeDetector askedFor = new ChangeDetector();
    private final ChangeDetector followed = new ChangeDetector();
    private MindView.@Nullable Diagram diagram;
    private @Nullable Object design;

    MachineView(PlaySession session) {
        super("states.diagram");
        this.session = session;
    }

    private Optional<Ghost> ghost() {
        GhostId selected = session.viewOptions().selected();
        return session.state().has(selected) ? Optional.of(session.state().ghost(selected)) : Optional.empty();
    }

    private Optional<Ghost> ghostLaidOut() {
        return ghost().filter(ghost -> MindView.of(ghost).design(ghost).equals(design));
    }

    void refresh() {
        ghost().ifPresent(ghost -> {
            MindView mind = MindView.of(ghost);
            Object wanted = mind.design(ghost);
            GhostPlan plan = ghost.plan();
            if (askedFor.changed(wanted)) {
                layouts.submit(() -> mind.diagram(plan), done -> {
                    diagram = done;
                    design = wanted;
                    refresh();
                });
            }
        });
        ghostLaidOut()
                .map(ghost -> Objects.requireNonNull(diagram).focus(ghost))
                .filter(followed::changed)
                .ifPresent(this::lookAt);
        repaint();
    }

    @Override
    protected Dimension extent() {
        return diagram == null ? new Dimension(1, 1) : diagram.size();
    }

    @Override
    protected void paintDiagram(Graphics2D g, Look unscaled) {
        ghostLaidOut().ifPresent(ghost -> Objects.requireNonNull(diagram).paint(g, ghost, unscaled));
    }

    /** Shows it as large as the window allows. */
    static void showLarge(PlaySession session, JFrame frame) {
        MachineView view = new MachineView(session);
        view.refresh();
        JPanel content = Widgets.panel("insets 0, wrap", "[grow,fill]", "[grow,fill][]");
        content.add(view, "w 0, h 0");
        content.add(Widgets.quiet("states.how"), "w 0");
        content.setPreferredSize(frame.getSize());
        content.registerKeyboardAction(
                again -> SwingUtilities.getWindowAncestor(content).dispose(),
                KeyStroke.getKeyStroke("V"),
                WHEN_IN_FOCUSED_WINDOW);
        Dialogs.ask(frame, "states.diagram", content, "close");
    }
}
