package ghostlab.play.mind;

import ghostlab.game.GameState;
import ghostlab.game.Ghost;
import ghostlab.game.Ticks;
import ghostlab.game.WaveClock;
import ghostlab.ghost.Sight;
import ghostlab.ghost.Wave;
import ghostlab.ghost.lineup.GhostPlan;
import ghostlab.ghost.machine.HookEvent;
import ghostlab.ghost.machine.Machine;
import ghostlab.ghost.machine.Mode;
import ghostlab.ghost.machine.Transition;
import ghostlab.ghost.mind.MachineMind;
import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.PaintContext;
import ghostlab.kit.draw.Palette;
import ghostlab.kit.words.Words;
import ghostlab.maze.Direction;
import ghostlab.play.model.MachineWords;
import java.awt.Color;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;

/** A state machine: its transitions and hooks, and the corridors that it watches. */
record MachineMindView(MachineMind mind) implements MindView {
    private static final int HOOKS_SHOWN = 5;

    @Override
    public String reasons(Mode then, Ghost ghost, GameState state) {
        String since = " " + Words.of("why.mode-since", mind.mode().state().name());
        return MachineWords.mode(then) + (mind.mode().equals(then) ? clock(ghost, state) : since);
    }

    /** What the shared clocks will do next, if this ghost heeds them. */
    private static String clock(Ghost ghost, GameState state) {
        if (ghost.isBlue()) {
            return " " + Words.of("why.fright-ends", Words.seconds(state.frightLeft()));
        }
        Machine machine = ghost.plan().machine();
        Wave next = state.wave().other();
        boolean heedsWaves = machine.onMessage(ghost.mode().state(), next.message()) != null;
        if (!heedsWaves || state.waves().ticksLeft() == WaveClock.FOREVER) {
            return "";
        }
        int ticks = state.waves().ticksLeft() + state.frightLeft();
        return " " + Words.of("why.next-wave", Words.capitalised(next), Words.seconds(ticks));
    }

    @Override
    public List<Row> rows(Ghost ghost, GameState state) {
        List<Row> rows = new ArrayList<>(List.of(new Row(Words.of("states.transitions"), "", Emphasis.HEADING)));
        for (Transition way : ghost.plan().machine().transitions()) {
            Emphasis emphasis = way.equals(mind.mode().cause())
                    ? Emphasis.TAKEN
                    : way.from().equals(mind.mode().state().name()) ? Emphasis.USUAL : Emphasis.QUIET;
            rows.add(
                    new Row("", Words.of("states.transition", way.from(), way.to(), MachineWords.when(way)), emphasis));
        }
        rows.add(new Row(Words.of("states.hooks"), "", Emphasis.HEADING));
        List<HookEvent> fired = mind.hookEvents();
        for (int at = fired.size() - 1; at >= Math.max(0, fired.size() - HOOKS_SHOWN); at--) {
            HookEvent hook = fired.get(at);
            Emphasis emphasis = state.tick() - hook.tick() < Ticks.PER_SECOND ? Emphasis.FRESH : Emphasis.USUAL;
            rows.add(new Row(Words.clock(hook.tick()), MachineWords.hookEvent(hook), emphasis));
        }
        if (fired.isEmpty()) {
            rows.add(new Row("", Words.of("states.no-hooks"), Emphasis.QUIET));
        }
        return rows;
    }

    @Override
    public Object design(Ghost ghost) {
        return ghost.plan().machine();
    }

    @Override
    public Diagram diagram(GhostPlan plan) {
        return new MachineDiagram(new MachineLayout(plan.machine()));
    }

    @Override
    public void paint(PaintContext context, Ghost ghost) {
        if (ghost.plan().machine().usesSight() && !ghost.isEyes()) {
            paintSight(context, ghost, context.palette().of(ghost.id()));
        }
    }

    private static void paintSight(PaintContext context, Ghost ghost, Color colour) {
        for (Direction direction : List.of(Direction.UP, Direction.LEFT)) {
            Point2D one = context.centre(Sight.reach(context.grid(), ghost.tile(), direction));
            Point2D other = context.centre(Sight.reach(context.grid(), ghost.tile(), direction.opposite()));
            if (!one.equals(other)) {
                Line2D corridor = new Line2D.Double(one, other);
                context.draw(Palette.fade(colour, 0.22), Draw.solid(context.size(0.9)), corridor);
                context.stroke(colour, 0.03, corridor);
            }
        }
    }
}
