package ghostlab.play.window;

import ghostlab.game.GameState;
import ghostlab.game.Ghost;
import ghostlab.game.Ticks;
import ghostlab.ghost.machine.HookEvent;
import ghostlab.ghost.machine.Machine;
import ghostlab.ghost.machine.Transition;
import ghostlab.kit.draw.Palette;
import ghostlab.kit.widget.TextPanel;
import ghostlab.kit.widget.TextWriter;
import ghostlab.kit.widget.Widgets;
import ghostlab.kit.words.Words;
import ghostlab.play.model.Explanation;
import ghostlab.play.model.MachineWords;
import ghostlab.play.session.PlaySession;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** The selected ghost's state machine: its diagram, its table, its hooks as they fire, and the clocks that drive it. */
final class StatesTab {
    private static final int HOOKS_SHOWN = 5;

    private final PlaySession session;
    private final JPanel panel = Widgets.panel("insets 2 8 4 6, wrap, gap 4", "[grow,fill]");

    StatesTab(PlaySession session) {
        this.session = session;
        TextPanel page = new TextPanel("tab.states", this::write);
        MachineView diagram = new MachineView(session);
        panel.add(diagram, "h 0, w 0, growy 3, pushy 3");
        panel.add(Widgets.scrolling(page), "h 0, w 0, growy 1, pushy 1, gapleft 4");
        ThrottledRefresh.keep(session, panel, () -> {
            diagram.refresh();
            page.repaint();
        });
    }

    JComponent component() {
        return panel;
    }

    private void write(TextWriter writer) {
        GameState state = session.state();
        if (!state.has(session.game().viewOptions().selected())) {
            writer.paragraph(Words.of("why.add-ghosts"));
            return;
        }
        Ghost ghost = state.ghost(session.game().viewOptions().selected());
        Machine machine = ghost.plan().machine();
        Palette palette = writer.look.palette();
        writer.paragraph(ghost.id() + ": " + MachineWords.mode(ghost.mode()));
        writer.subheading(Words.of("states.transitions"));
        for (Transition transition : machine.transitions()) {
            boolean possible = transition.from().equals(ghost.mode().state().name());
            boolean taken = transition.equals(ghost.mode().cause());
            writer.row(
                    "",
                    6,
                    Words.of("states.transition", transition.from(), transition.to(), MachineWords.when(transition)),
                    possible || taken ? palette.text : palette.quiet,
                    taken ? Palette.mix(palette.panel, palette.accent, 0.25f) : null);
        }
        writer.subheading(Words.of("states.hooks"));
        List<HookEvent> hookEvents = ghost.hookEvents();
        for (int at = hookEvents.size() - 1; at >= Math.max(0, hookEvents.size() - HOOKS_SHOWN); at--) {
            HookEvent hookEvent = hookEvents.get(at);
            boolean fresh = state.tick() - hookEvent.tick() < Ticks.PER_SECOND;
            writer.row(
                    Words.clock(hookEvent.tick()),
                    52,
                    MachineWords.hookEvent(hookEvent),
                    fresh ? palette.accent : palette.text,
                    null);
        }
        if (hookEvents.isEmpty()) {
            writer.aside(Words.of("states.no-hooks"));
        }
        writer.subheading(Words.of("states.clocks"));
        List<Explanation.Fact> clocks = session.inspector().clocks();
        clocks.forEach(fact -> writer.row(fact.label(), 70, fact.text(), palette.text, null));
        if (clocks.isEmpty()) {
            writer.aside(Words.of("why.locked"));
        }
    }
}
