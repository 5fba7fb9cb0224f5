package ghostlab.play.model;

import ghostlab.game.GameState;
import ghostlab.game.Ghost;
import ghostlab.game.WaveClock;
import ghostlab.ghost.GhostId;
import ghostlab.ghost.Phrase;
import ghostlab.ghost.Steering;
import ghostlab.ghost.Target;
import ghostlab.ghost.Workings;
import ghostlab.ghost.steering.Decision;
import ghostlab.ghost.steering.Exit;
import ghostlab.ghost.steering.Reason;
import ghostlab.kit.words.HeuristicSum;
import ghostlab.kit.words.SearchWords;
import ghostlab.kit.words.Words;
import ghostlab.maze.Direction;
import ghostlab.maze.Grid;
import ghostlab.maze.Tile;
import ghostlab.problem.GridSearch;
import ghostlab.problem.Query;
import ghostlab.search.Algorithm;
import ghostlab.search.Cost;
import ghostlab.search.Shortcuts;
import ghostlab.search.loop.Searcher;
import ghostlab.search.trace.Node;
import ghostlab.search.trace.Outcome;
import ghostlab.search.trace.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Puts a decision into sentences, from the numbers that the ghost recorded as it decided. */
public final class DecisionExplainer {
    private final Decision decision;
    private final @Nullable Trace trace;
    private final GameState state;
    private final Searcher searcher;

    private DecisionExplainer(Decision decision, GameState state, Searcher searcher) {
        this.decision = decision;
        this.state = state;
        this.searcher = searcher;
        trace = decision.trace(searcher);
    }

    /** Explains the decision that a ghost is acting on in this state. */
    public static Explanation explain(Decision decision, GameState state, Searcher searcher) {
        DecisionExplainer explainer = new DecisionExplainer(decision, state, searcher);
        List<Explanation.Verdict> exits = decision.exits().stream()
                .map(exit -> new Explanation.Verdict(
                        exit.direction(), explainer.verdict(exit), exit.direction() == explainer.taken()))
                .toList();
        return new Explanation(explainer.title(), explainer.lead(), explainer.facts(), explainer.measure(), exits);
    }

    /** Whether an order to reverse will take the place of the turn that was chosen. */
    private boolean isOverruled() {
        return state.ghost(decision.ghost()).willReverse()
                && decision.choice() != null
                && decision.exit(decision.heading().opposite()).bar() == Exit.Bar.REVERSE;
    }

    private @Nullable Direction taken() {
        return isOverruled() ? decision.heading().opposite() : decision.choice();
    }

    private String title() {
        Direction taken = taken();
        String key = taken == null
                ? "why.stops"
                : taken == decision.heading()
                        ? "why.goes"
                        : taken == decision.heading().opposite() ? "why.turns-back" : "why.turns";
        return Words.of(key, decision.ghost(), taken, decision.tile());
    }

    private String lead() {
        Direction choice = decision.choice();
        if (isOverruled()) {
            return Words.of("why.overruled", choice, taken());
        }
        String chosen = choice == null ? "" : Words.capitalised(choice);
        if (decision.reason() == Reason.SEARCH && trace != null) {
            Algorithm algorithm = trace.strategy().algorithm();
            String key = algorithm == Algorithm.BFS
                    ? "lead.fewest"
                    : GridSearch.of(trace).isOptimal() ? "lead.cheapest" : "lead.any-path";
            return Words.of(key, chosen, length(trace.outcome()), algorithm);
        }
        return Words.about("lead", decision.reason(), chosen, decision.rolled(), choice);
    }

    private String length(Outcome outcome) {
        boolean plain = outcome.cost() == outcome.steps() * Cost.STEP;
        return Words.of(plain ? "length.tiles" : "length.cost", outcome.steps(), Cost.format(outcome.cost()));
    }

    private List<Explanation.Fact> facts() {
        List<Explanation.Fact> facts = new ArrayList<>();
        Ghost ghost = state.ghost(decision.ghost());
        add(
                facts,
                "fact.mode",
                MachineWords.mode(decision.mode())
                        + (ghost.mode().equals(decision.mode())
                                ? clock()
                                : " "
                                        + Words.of(
                                                "why.mode-since",
                                                ghost.mode().state().name())));
        add(facts, "fact.target", target());
        if (trace != null && decision.reason().usedField()) {
            List<GhostId> sharers =
                    state.sharersOfFieldTo(GridSearch.of(trace).query().goal());
            add(
                    facts,
                    "fact.search",
                    Words.about("why", decision.reason(), trace.outcome().expanded())
                            + (sharers.size() > 1 ? " " + Words.of("why.sharers", Words.list(sharers)) : ""));
        } else if (trace != null) {
            add(facts, "fact.search", work(trace));
            if (trace.strategy().algorithm().usesH) {
                add(facts, "fact.h", HeuristicSum.of(trace, trace.problem().start()));
            }
        }
        List<Direction> tied = Direction.ALL.stream()
                .filter(exit -> decision.tiesWithChoice(exit, searcher))
                .toList();
        if (!tied.isEmpty() && !isOverruled()) {
            String rule = trace == null || decision.reason() != Reason.SEARCH
                    ? Words.of("tie.order")
                    : SearchWords.tieRule(GridSearch.of(trace));
            add(facts, "fact.tie", Words.of("why.tie", Words.capitalised(Words.list(tied)), rule));
        }
        return facts;
    }

    /** The search's work beside its rival's, and what the rule against reversing cost. */
    private String work(Trace search) {
        Outcome outcome = search.outcome();
        Query query = GridSearch.of(search).query();
        Algorithm own = search.strategy().algorithm();
        Algorithm rival =
                own == Algorithm.BFS || own == Algorithm.JUNCTIONS || decision.steering() == Steering.LANDMARKS
                        ? Algorithm.ASTAR
                        : Algorithm.BFS;
        String work = Words.of(
                search.problem().noun(),
                "why.work",
                decision.steering() == Steering.LANDMARKS ? Words.of("study.with-landmarks", own) : own,
                outcome.expanded(),
                rival,
                searcher.run(GridSearch.of(query, rival)).expanded());
        Outcome free = searcher.run(GridSearch.of(search).on(query.barring(0)));
        int behind = query.grid().step(query.start(), decision.heading().opposite());
        boolean longer =
                free.found() && (!outcome.found() || free.cost() < outcome.cost()) && free.firstStep() == behind;
        return longer && !isOverruled() ? work + " " + Words.of("why.no-reverse", length(free)) : work;
    }

    private static void add(List<Explanation.Fact> facts, String label, String text) {
        facts.add(new Explanation.Fact(Words.of(label), text));
    }

    /** What the shared clocks will do next, if this ghost heeds them. */
    private String clock() {
        Ghost ghost = state.ghost(decision.ghost());
        if (ghost.isBlue()) {
            return " " + Words.of("why.fright-ends", Words.seconds(state.frightLeft()));
        }
        boolean heedsWaves = ghost.plan()
                        .machine()
                        .onMessage(ghost.mode().state(), state.wave().other().message())
                != null;
        if (!heedsWaves || state.waves().ticksLeft() == WaveClock.FOREVER) {
            return "";
        }
        return " "
                + Words.of(
                        "why.next-wave",
                        Words.capitalised(state.wave().other()),
                        Words.seconds(state.waves().ticksLeft() + state.frightLeft()));
    }

    /** A ghost that goes by a belief is never said to aim at the player himself. */
    public static String howBuilt(Target target) {
        boolean believes = target.guides().stream().anyMatch(guide -> guide.kind() == Workings.Guide.Kind.BELIEF);
        return target.reasons().stream()
                .map(reason -> believes && Words.has(reason.key() + ".believed")
                        ? new Phrase(reason.key() + ".believed", reason.values())
                        : reason)
                .map(Words::of)
                .collect(Collectors.joining(" "));
    }

    private String target() {
        Target target = decision.target();
        if (target == null) {
            return Words.of("target.none");
        }
        String built = howBuilt(target);
        Query query = decision.query();
        Tile goal = decision.reason() == Reason.ON_GOAL ? decision.tile() : query == null ? null : query.goalTile();
        if (decision.steering().algorithm == null || goal == null || goal.equals(target.tile())) {
            return built;
        }
        Grid grid = state.field().grid();
        String obstacle = !grid.contains(target.tile())
                ? "off-board"
                : state.field().isInHouse(target.tile())
                        ? "house"
                        : grid.cell(target.tile()).isOpen() ? "sealed" : "wall";
        return built + " " + Words.of("target.substitute", Words.of("obstacle." + obstacle), goal);
    }

    private String measure() {
        if (decision.reason() == Reason.SEARCH) {
            return Words.of(decision.steering().algorithm == Algorithm.BFS ? "measure.moves" : "measure.cost");
        }
        if (decision.reason() == Reason.WAY_HOME || decision.reason().usedField()) {
            return Words.of(decision.reason().usedField() ? "measure.field" : "measure.home");
        }
        return Words.of(
                decision.exits().stream().anyMatch(exit -> exit.score() >= 0) ? "measure.distance" : "measure.none");
    }

    private String verdict(Exit exit) {
        if (!exit.isAllowed()) {
            return exit.direction() == taken() ? Words.of("exit.ordered") : Words.about("bar", exit.bar());
        }
        boolean chosen = exit.direction() == decision.choice();
        if (decision.reason() == Reason.SEARCH && trace != null) {
            return searchVerdict(trace, exit);
        }
        if (decision.reason() == Reason.WAY_HOME || decision.reason().usedField()) {
            return Words.of(decision.reason().usedField() ? "exit.cost" : "exit.home", exit.score());
        }
        Target target = decision.target();
        if (exit.score() >= 0 && target != null) {
            return Words.of(
                    "exit.distance",
                    exit.tile(),
                    Math.abs(exit.tile().x() - target.tile().x()),
                    Math.abs(exit.tile().y() - target.tile().y()),
                    exit.score());
        }
        return Words.of(chosen && !isOverruled() ? "exit.chosen" : "exit.allowed");
    }

    /** The best path that begins with an exit, in the measure that the chosen one has, and the work done that way. */
    private String searchVerdict(Trace search, Exit exit) {
        Query query = GridSearch.of(search).query();
        boolean byMoves = search.strategy().algorithm() == Algorithm.BFS;
        Outcome best = searcher.run(
                GridSearch.of(query.barring(~exit.direction().bit()), byMoves ? Algorithm.BFS : Algorithm.ASTAR));

        String length = !best.found()
                ? Words.of("exit.no-path")
                : byMoves || !query.grid().hasMud()
                        ? Words.of("length.tiles", best.steps())
                        : Words.of("exit.cost", Cost.format(best.cost()));
        Node first = search.after(1).nodeAt(query.grid().step(query.start(), exit.direction()));
        return first == null || search.problem() instanceof Shortcuts
                ? length
                : Words.of("exit.best", length, search.expandedBelow(first.id()));
    }
}
