package ghostlab.play.model;

import ghostlab.autopilot.Model;
import ghostlab.autopilot.Planner;
import ghostlab.autopilot.Thought;
import ghostlab.autopilot.ThreatMap;
import ghostlab.game.Agent;
import ghostlab.game.AgentKind;
import ghostlab.kit.words.Words;
import ghostlab.lab.trees.model.TreeWords;
import java.util.ArrayList;
import java.util.List;

/** Why a computer player went the way he did. */
public final class ThoughtWords {
    private ThoughtWords() {}

    /** An agent's name, with its settings if it uses them. */
    public static String settings(Agent agent) {
        return agent.kind().method == null
                ? Words.name(agent.kind())
                : Words.of(
                        "agent.settings", agent.kind(), agent.depth(), agent.hunger(), agent.fear(), agent.hunting());
    }

    private static List<Explanation.Fact> facts(Thought thought) {
        AgentKind kind = thought.agent().kind();
        List<Explanation.Fact> facts = new ArrayList<>();
        if (!thought.ties().isEmpty() && kind != AgentKind.RANDOM) {
            facts.add(new Explanation.Fact(
                    Words.of("thought.tie"),
                    Words.of(
                            kind.method == null ? "thought.tie.dice" : "thought.tie.order",
                            Words.capitalised(Words.list(thought.ties())))));
        }
        Thought.Search search = thought.search();
        if (search != null) {
            facts.add(new Explanation.Fact(
                    Words.of("thought.model"),
                    Words.of(
                            search.ghosts().isEmpty() ? "thought.model.alone" : "thought.model.ghosts",
                            Words.list(search.ghosts()),
                            search.ghosts().size())));
            Agent agent = thought.agent();
            facts.add(new Explanation.Fact(
                    Words.of("thought.value"),
                    Words.of(
                            "thought.value.terms",
                            agent.hunger(),
                            agent.fear(),
                            agent.hunting(),
                            Model.FEARED_WITHIN,
                            Model.HUNTED_WITHIN)));
            facts.add(new Explanation.Fact(
                    Words.of("thought.work"),
                    Words.of(
                            search.depth() < thought.agent().depth() ? "thought.work.cut" : "thought.work.whole",
                            search.positions(),
                            search.depth(),
                            Planner.MOST_POSITIONS)));
        } else if (kind == AgentKind.CAREFUL) {
            String food = Words.of(thought.hunting() ? "thought.food.prey" : "thought.food.dots");
            boolean far =
                    thought.exits().stream().anyMatch(exit -> exit.toFood() != Thought.NO_FOOD && !exit.isPlain());
            facts.add(new Explanation.Fact(Words.of("thought.food"), far ? Words.of("thought.food.far", food) : food));
        }
        return facts;
    }

    public static Explanation explain(Thought thought) {
        return new Explanation(
                Words.of(
                        thought.choice() == thought.facing()
                                ? "why.goes"
                                : thought.choice() == thought.facing().opposite() ? "why.turns-back" : "why.turns",
                        Words.of("pac-man"),
                        thought.choice(),
                        thought.tile()),
                lead(thought),
                facts(thought),
                thought.search() == null
                        ? Words.about("thought.measure", thought.agent().kind(), ThreatMap.SAFE_RUN)
                        : "",
                thought.exits().stream()
                        .map(exit -> new Explanation.Verdict(
                                exit.direction(), about(thought, exit), exit.direction() == thought.choice()))
                        .toList());
    }

    private static String lead(Thought thought) {
        Thought.Option chosen = thought.exit(thought.choice());
        if (thought.exits().size() == 1) {
            return Words.of("thought.only-way");
        }
        if (thought.agent().kind() != AgentKind.CAREFUL) {
            return Words.about("thought.lead", thought.agent().kind());
        }
        long asSafe = thought.exits().stream()
                .filter(exit -> exit.run() == chosen.run())
                .count();
        return Words.of(
                chosen.run() == 0
                        ? "thought.lead.cornered"
                        : asSafe == 1
                                ? "thought.lead.safest"
                                : asSafe == thought.exits().size() ? "thought.lead.all-safe" : "thought.lead.food");
    }

    private static String about(Thought thought, Thought.Option exit) {
        String food = Words.of(
                exit.toFood() == Thought.NO_FOOD
                        ? "thought.no-food"
                        : exit.isPlain() ? "thought.to-food" : "thought.to-far-food",
                exit.toFood());
        return switch (thought.agent().kind()) {
            case CAREFUL ->
                exit.run() == 0 ? Words.of("thought.no-run", exit.toFood()) : Words.of("thought.run", exit.run(), food);
            case GREEDY -> Words.capitalised(food);
            case RANDOM, IDLE ->
                Words.of(
                        exit.direction() == thought.facing().opposite()
                                        && thought.exits().size() > 1
                                ? "thought.never-back"
                                : "thought.as-likely");
            case MINIMAX, ALPHA_BETA, EXPECTIMAX ->
                Words.of(exit.isPlain() ? "thought.worth" : "thought.at-most", TreeWords.number(exit.worth()));
        };
    }

    /** An exit's number, for the board. Empty if it has none. */
    public static String tag(Thought thought, Thought.Option exit) {
        String food = exit.toFood() == Thought.NO_FOOD ? "–" : Integer.toString(exit.toFood());
        return switch (thought.agent().kind()) {
            case CAREFUL -> exit.run() == 0 ? "0" : exit.run() + "/" + food;
            case GREEDY -> food;
            case RANDOM, IDLE -> "";
            case MINIMAX, ALPHA_BETA, EXPECTIMAX -> (exit.isPlain() ? "" : "≤") + TreeWords.number(exit.worth());
        };
    }
}
