package ghostlab.ghost.steering;

import ghostlab.ghost.Answer;
import ghostlab.ghost.GhostId;
import ghostlab.ghost.Outlook;
import ghostlab.ghost.Steering;
import ghostlab.ghost.Target;
import ghostlab.ghost.TargetRule;
import ghostlab.ghost.Workings;
import ghostlab.ghost.World;
import ghostlab.ghost.lineup.Perception;
import ghostlab.ghost.targeting.Patrol;
import ghostlab.maze.Cell;
import ghostlab.maze.Direction;
import ghostlab.maze.Grid;
import ghostlab.maze.Tile;
import ghostlab.problem.Moves;
import ghostlab.problem.Query;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Makes ghosts' decisions: sense the player, build a target, steer. Each thread needs its own. */
public final class Navigator {
    private final PathSteering pathSteering = new PathSteering();
    private final FieldSteering fieldSteering = new FieldSteering();

    /** The exits of a tile that a ghost may take. */
    public static List<Direction> waysOn(World world, int tile, Direction heading) {
        int ways = new ExitChooser(world.field(), tile, heading).waysOn();
        return Direction.ALL.stream().filter(way -> way.isIn(ways)).toList();
    }

    /** A turn that will do until a program has answered, or null if there is no way on. */
    public static @Nullable Direction standIn(World world, int tile, Direction heading) {
        ExitChooser chooser = new ExitChooser(world.field(), tile, heading);
        return chooser.waysOn() == 0 ? null : chooser.nearest(world.playerTile());
    }

    /**
     * Chooses how a ghost will leave the tile that it is about to enter.
     *
     * @param answer a program's exit or target, which takes the place of the ghost's own
     * @param listener told how the choice was made; with none, no {@link Decision} is built
     */
    public Choice decide(
            GhostController controller,
            World world,
            int tile,
            Direction heading,
            @Nullable Answer answer,
            @Nullable Consumer<Decision> listener) {
        ExitChooser chooser = new ExitChooser(world.field(), tile, heading);
        Steering steering = controller.plan().steeringIn(controller.mode().state());
        if (answer != null) {
            return obey(
                    controller,
                    world,
                    chooser,
                    answer.exit().isEmpty() ? steering : Steering.PROGRAM,
                    answer,
                    listener);
        }
        if (steering != Steering.FLOW_FIELD) {
            controller.field = null;
        }
        if (listener == null
                && steering == Steering.ARCADE
                && Integer.bitCount(chooser.waysOn()) == 1
                && !controller.needsEveryLook()) {
            // In a corridor the target changes nothing, and nobody is there to see it.
            return Choice.of(ExitChooser.pick(chooser.waysOn(), 0), Reason.NEAREST);
        }
        Workings workings = listener == null ? Workings.UNSEEN : new Workings(true);
        Tile target = steering.needsTarget()
                ? aim(controller, world, chooser, workings)
                : world.field().home(controller.id().ordinal());
        Choice choice = steer(controller, world, chooser, steering, target);
        if (listener != null) {
            if (steering == Steering.HOME) {
                workings.say("target.home", target);
            }
            listener.accept(describe(controller, world, chooser, steering, workings.finish(target), choice));
        }
        return choice;
    }

    private Choice obey(
            GhostController controller,
            World world,
            ExitChooser chooser,
            Steering own,
            Answer answer,
            @Nullable Consumer<Decision> listener) {
        Steering steering = own.needsTarget() ? own : Steering.ASTAR;
        Tile target = answer.target().isEmpty()
                ? world.field().grid().tile(chooser.tile()).step(answer.exit().get(0))
                : answer.target().get(0);
        Choice choice = answer.exit().isEmpty()
                ? steer(controller, world, chooser, steering, target)
                : Choice.of(answer.exit().get(0), Reason.PROGRAM);
        if (listener != null) {
            listener.accept(describe(
                    controller,
                    world,
                    chooser,
                    steering,
                    new Target(target, List.of(), List.of(answer.reason())),
                    choice));
        }
        return choice;
    }

    private static Tile aim(GhostController controller, World world, ExitChooser chooser, Workings workings) {
        TargetRule rule = controller.plan().targetIn(controller.mode().state());
        Perception perception = controller.plan().perception();
        Tile here = world.field().grid().tile(chooser.tile());
        Tile post = world.field().scatterTarget(controller.id().ordinal());
        boolean followsPlayer = rule.followsPlayer(world, controller.id());
        if (followsPlayer && !perception.attends(world, here)) {
            workings.say("belief.post", post);
            return post;
        }
        Perception.Sighting sighting = perception.update(controller.sighting, world, controller.dice);
        controller.sighting = sighting;
        if (followsPlayer) {
            perception.show(sighting, world, workings);
        }
        Tile lastSeen = controller.lastSeen == null ? post : controller.lastSeen;
        Tile target = rule.aim(
                new Outlook(
                        world,
                        controller.id(),
                        here,
                        sighting.believed(),
                        sighting.facing(),
                        lastSeen,
                        controller.arrivals),
                workings);
        if (controller.countsArrivals() && goal(chooser, target) == chooser.tile()) {
            controller.arrived = true;
            controller.arrivals += rule instanceof Patrol ? 1 : 0;
        }
        return target;
    }

    private Choice steer(GhostController controller, World world, ExitChooser chooser, Steering steering, Tile target) {
        if (chooser.exits() == 0) {
            return Choice.of(null, Reason.NO_EXIT);
        }
        if (steering == Steering.HOME && world.field().grid().index(target) == chooser.tile()) {
            return Choice.of(null, Reason.AT_HOME);
        }
        if (chooser.waysOn() == 0) {
            return Choice.of(chooser.heading().opposite(), Reason.DEAD_END);
        }
        if (steering.algorithm != null) {
            Query query = query(chooser, target);
            if (query.start() == query.goal()) {
                return Choice.of(chooser.nearest(target), Reason.ON_GOAL);
            }
            return steering == Steering.FLOW_FIELD
                    ? fieldSteering.steer(controller, world, chooser, query)
                    : pathSteering.steer(controller, world, chooser, target, query, steering);
        }
        return switch (steering) {
            case FLEE -> Choice.of(chooser.farthest(target), Reason.FARTHEST);
            case WANDER -> Wandering.steer(controller, chooser, target);
            case RANDOM -> Choice.of(ExitChooser.pick(chooser.waysOn(), controller.dice.roll(12)), Reason.FAIR_DICE);
            case FRIGHT -> {
                Direction rolled = Direction.ALL.get(controller.dice.roll(4));
                yield new Choice(chooser.clockwiseFrom(rolled), Reason.FRIGHT_DICE, rolled, -1);
            }
            case HOME ->
                world.field().stepsHome(controller.id().ordinal(), chooser.tile()) < 0
                        ? Choice.of(chooser.nearest(target), Reason.NO_PATH)
                        : Choice.of(chooser.homewards(controller.id()), Reason.WAY_HOME);
            default -> Choice.of(chooser.nearest(target), Reason.NEAREST);
        };
    }

    /** A target in a wall, in the house or off the board is swapped for the nearest tile that can be reached. */
    private static int goal(ExitChooser chooser, Tile target) {
        return chooser.field().regions().nearestReachable(chooser.tile(), target);
    }

    private static Query query(ExitChooser chooser, Tile target) {
        return new Query(
                chooser.field().grid(),
                chooser.tile(),
                goal(chooser, target),
                Moves.FOUR,
                chooser.heading().opposite().bit());
    }

    private Decision describe(
            GhostController controller,
            World world,
            ExitChooser chooser,
            Steering steering,
            Target target,
            Choice choice) {
        Grid grid = world.field().grid();
        Reason reason = choice.reason();
        boolean seeksGoal = (steering == Steering.ARCADE || steering.algorithm != null) && chooser.waysOn() != 0;
        Query posed = seeksGoal ? query(chooser, target.tile()) : null;
        Query query = posed != null && posed.goal() != posed.start() ? posed : null;
        Exit[] exits = new Exit[Direction.ALL.size()];
        Arrays.setAll(exits, way -> exit(controller.id(), chooser, Direction.ALL.get(way), target.tile(), reason));
        return new Decision(
                world.tick(),
                controller.id(),
                controller.mode(),
                steering,
                grid.tile(chooser.tile()),
                chooser.heading(),
                steering.needsTarget() || steering == Steering.HOME ? target : null,
                List.of(exits),
                choice.direction(),
                reason,
                query,
                choice.expanded(),
                choice.rolled(),
                query == null ? null : chooser.nearest(target.tile()),
                reason.savedSearch() && !reason.usedField() && controller.route != null
                        ? controller.route.rest(grid)
                        : List.of());
    }

    private Exit exit(GhostId ghost, ExitChooser chooser, Direction direction, Tile target, Reason reason) {
        Grid grid = chooser.field().grid();
        Tile beside = grid.tile(chooser.tile()).step(direction);
        if (!direction.isIn(chooser.exits())) {
            return new Exit(direction, beside, grid.cell(beside) == Cell.DOOR ? Exit.Bar.DOOR : Exit.Bar.WALL, -1);
        }
        if (reason == Reason.WAY_HOME) {
            return new Exit(direction, beside, Exit.Bar.NONE, chooser.stepsHome(ghost, direction));
        }
        if (!direction.isIn(chooser.waysOn()) && reason != Reason.DEAD_END) {
            return new Exit(direction, beside, Exit.Bar.REVERSE, -1);
        }
        if (reason.usedArcadeRule() && !direction.isIn(chooser.arcadeWays())) {
            return new Exit(direction, beside, Exit.Bar.NO_UP, -1);
        }
        if (reason.usedField()) {
            return new Exit(direction, beside, Exit.Bar.NONE, fieldSteering.costBy(query(chooser, target), direction));
        }
        boolean measured = reason.usedArcadeRule() || reason == Reason.FARTHEST;
        return new Exit(direction, beside, Exit.Bar.NONE, measured ? chooser.distance(direction, target) : -1);
    }
}
