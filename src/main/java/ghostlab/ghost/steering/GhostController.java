package ghostlab.ghost.steering;

import ghostlab.dice.Dice;
import ghostlab.ghost.GhostId;
import ghostlab.ghost.Steering;
import ghostlab.ghost.World;
import ghostlab.ghost.lineup.GhostPlan;
import ghostlab.ghost.machine.Mode;
import ghostlab.ghost.machine.State;
import ghostlab.ghost.mind.Mind;
import ghostlab.ghost.mind.Perception;
import ghostlab.maze.Grid;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The parts of one ghost as they run: its mind, its perception, its steering and its dice. */
public final class GhostController {
    private final GhostId id;
    private final GhostPlan plan;
    private final Mind mind;
    final Dice dice;
    final Perception perception;

    /** By {@link Steering}, those that it has used. Each has its own memory. */
    private final @Nullable SteeringRule[] rules = new SteeringRule[Steering.values().length];

    private @Nullable Steering steering;
    private Mode steeredIn;

    public GhostController(GhostId id, GhostPlan plan, State state, long seed, World world) {
        this.id = id;
        this.plan = plan;
        dice = Dice.stream(seed, plan.sameDice() ? 0 : id.ordinal());
        mind = Mind.of(id, plan, state, dice, world);
        perception = Perception.of(plan.perception());
        steeredIn = mind.mode();
    }

    private GhostController(GhostController other, GhostPlan plan) {
        this.plan = plan;
        id = other.id;
        dice = other.dice.copy();
        mind = other.mind.copy(plan, dice);
        perception = other.perception.copy(plan.perception());
        steering = other.steering;
        steeredIn = other.steeredIn;
        for (int kind = 0; kind < rules.length; kind++) {
            SteeringRule rule = other.rules[kind];
            rules[kind] = rule == null ? null : rule.copy();
        }
    }

    public GhostController copy() {
        return new GhostController(this, plan);
    }

    /** The same mode, memory and dice with other parts. The plan must have the same kind of mind. */
    public GhostController with(GhostPlan newPlan) {
        GhostController copy = new GhostController(this, newPlan);
        if (!newPlan.equals(plan)) {
            copy.eachRule(SteeringRule::rest);
        }
        return copy;
    }

    /** The rule for a kind of steering, told of any change since the last decision. */
    @SuppressWarnings("ReferenceEquality") // Entering a state again makes a new mode, which may be equal.
    SteeringRule steerBy(Steering kind) {
        if (kind != steering) {
            eachRule(SteeringRule::rest);
            steering = kind;
        }
        if (mind.mode() != steeredIn) {
            eachRule(SteeringRule::forget);
            steeredIn = mind.mode();
        }
        SteeringRule rule = rules[kind.ordinal()];
        if (rule == null) {
            rule = SteeringRule.of(kind);
            rules[kind.ordinal()] = rule;
        }
        return rule;
    }

    private void eachRule(Consumer<SteeringRule> action) {
        for (SteeringRule rule : rules) {
            if (rule != null) {
                action.accept(rule);
            }
        }
    }

    /** Drops what it believed and planned, after the world was changed under it. */
    public void forget() {
        perception.forget();
        eachRule(SteeringRule::forget);
    }

    public boolean holdsField(Grid grid, int goal) {
        return rules[Steering.FLOW_FIELD.ordinal()] instanceof FieldSteering rule && rule.holds(grid, goal);
    }

    public GhostId id() {
        return id;
    }

    public GhostPlan plan() {
        return plan;
    }

    public Mind mind() {
        return mind;
    }

    public long diceState() {
        return dice.state();
    }
}
