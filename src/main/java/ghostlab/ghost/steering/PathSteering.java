package ghostlab.ghost.steering;

import ghostlab.ghost.Steering;
import ghostlab.ghost.World;
import ghostlab.ghost.lineup.ReplanPolicy;
import ghostlab.maze.Direction;
import ghostlab.maze.Tile;
import ghostlab.problem.Query;
import ghostlab.search.loop.Searcher;
import ghostlab.search.trace.Outcome;

/** Steering by search: take the first step of a path to the goal, searching only as often as the ghost thinks. */
final class PathSteering {
    private final Searcher searcher = new Searcher();

    Choice steer(
            GhostController controller, World world, ExitChooser chooser, Tile target, Query query, Steering steering) {
        ReplanPolicy thinking = controller.plan().thinking();
        Route route = controller.route;
        Direction onRoute = route == null ? null : route.exitFrom(chooser);
        controller.route = route == null || onRoute == null ? null : route.advanced();
        if (route != null && onRoute != null) {
            if (thinking.reusePath() && route.goal() == query.goal()) {
                return Choice.of(onRoute, Reason.SAME_GOAL);
            }
            if (thinking.rate() == ReplanPolicy.Rate.TIMED
                    && world.playTicks() - route.searchedAt() < thinking.ticks()) {
                return Choice.of(onRoute, Reason.OLD_PATH);
            }
        }
        if (thinking.rate() == ReplanPolicy.Rate.JUNCTIONS && Integer.bitCount(chooser.waysOn()) == 1) {
            return Choice.of(ExitChooser.pick(chooser.waysOn(), 0), Reason.CORRIDOR);
        }
        Outcome outcome = searcher.run(steering.search(query));
        if (!outcome.found()) {
            return new Choice(chooser.nearest(target), Reason.NO_PATH, null, outcome.expanded());
        }
        controller.route = thinking.keepsPath() ? new Route(searcher.lastPath(), 1, world.playTicks()) : null;
        return new Choice(
                query.grid().directionBetween(query.start(), outcome.firstStep()),
                Reason.SEARCH,
                null,
                outcome.expanded());
    }
}
