package ghostlab.ui.play;

import ghostlab.explain.Explanation;
import ghostlab.explain.MachineWords;
import ghostlab.explain.Words;
import ghostlab.game.GameState;
import ghostlab.game.Ghost;
import ghostlab.game.Ticks;
import ghostlab.ghost.Firing;
import ghostlab.ghost.machine.Machine;
import ghostlab.ghost.machine.Transition;
import ghostlab.render.MachineDiagram;
import ghostlab.render.Palette;
import ghostlab.ui.kit.Page;
import ghostlab.ui.kit.Pen;
import ghostlab.ui.kit.Widgets;
import ghostlab.workbench.Workbench;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** The selected ghost's state machine: its diagram, its table, its hooks as they fire, and the clocks that drive it. */
final class StatesTab {
    private static final int HOOKS_SHOWN = 5;

    private final Workbench bench;
    private final JPanel panel = Widgets.panel("insets 6 12 6 6, fill", "");

    StatesTab(Workbench bench) {
        this.bench = bench;
        Page page = new Page("tab.states", this::write);
        panel.add(Widgets.scrolling(page), "grow");
        Watch.keep(bench, panel, page::repaint);
    }

    JComponent component() {
        return panel;
    }

    private void write(Pen pen) {
        GameState state = bench.state();
        if (!state.has(bench.scene().selected())) {
            pen.paragraph(Words.of("why.add-ghosts"));
            return;
        }
        Ghost ghost = state.ghost(bench.scene().selected());
        Machine machine = ghost.plan().machine();
        Palette palette = pen.look.palette();
        MachineDiagram.paint(pen.g, pen.take(MachineDiagram.height(machine, pen.look)), ghost, pen.look);
        pen.paragraph(ghost.id() + ": " + MachineWords.mode(ghost.mode()));
        pen.subheading(Words.of("states.transitions"));
        for (int row = 0; row < machine.transitions().size(); row++) {
            Transition transition = machine.transitions().get(row);
            boolean possible = transition.from().equals(ghost.mode().state().name());
            boolean taken = transition.equals(ghost.mode().cause());
            pen.row(
                    Integer.toString(row + 1),
                    28,
                    Words.of("states.transition", transition.from(), transition.to(), MachineWords.when(transition)),
                    possible || taken ? palette.text : palette.quiet,
                    taken ? Palette.mix(palette.panel, palette.accent, 0.25f) : null);
        }
        pen.subheading(Words.of("states.hooks"));
        List<Firing> firings = ghost.firings();
        for (int at = firings.size() - 1; at >= Math.max(0, firings.size() - HOOKS_SHOWN); at--) {
            Firing firing = firings.get(at);
            boolean fresh = state.tick() - firing.tick() < Ticks.PER_SECOND;
            pen.row(
                    Words.clock(firing.tick()),
                    52,
                    MachineWords.firing(firing),
                    fresh ? palette.accent : palette.text,
                    null);
        }
        if (firings.isEmpty()) {
            pen.aside(Words.of("states.no-hooks"));
        }
        pen.subheading(Words.of("states.clocks"));
        List<Explanation.Fact> clocks = bench.clocks();
        clocks.forEach(fact -> pen.row(fact.label(), 70, fact.text(), palette.text, null));
        if (clocks.isEmpty()) {
            pen.aside(Words.of("why.locked"));
        }
    }
}
