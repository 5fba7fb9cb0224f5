package ghostlab.lab.paths.model;

import ghostlab.files.Names;
import ghostlab.kit.words.SearchWords;
import ghostlab.kit.words.Words;
import ghostlab.maze.Wrap;
import ghostlab.problem.ConfiguredSearch;
import ghostlab.problem.Moves;
import ghostlab.problem.Query;
import ghostlab.search.Algorithm;
import ghostlab.search.Problem;
import ghostlab.search.Strategy;
import ghostlab.search.Ties;
import java.util.ArrayList;
import java.util.List;

/** Every rule that decides a search's order of expansions, for a sheet on which it is done by hand. */
public final class RuleWords {
    private RuleWords() {}

    public static List<String> of(ConfiguredSearch search) {
        Strategy strategy = search.strategy();
        Algorithm algorithm = strategy.algorithm();
        Problem.Noun noun = search.problem().noun();
        Query maze = search.onMaze();
        List<String> rules = new ArrayList<>();
        rules.add(
                Words.has("exercise.rule." + Names.of(algorithm)) && algorithm.isBestFirst()
                        ? Words.about(noun, "exercise.rule", algorithm)
                        : Words.about(noun, "rules.take", algorithm.frontier));
        if (algorithm.isBestFirst()) {
            rules.add(Words.about(noun, "rules.ties", strategy.ties()));
        }
        if (maze != null && algorithm.usesG) {
            rules.add(Words.about("rules.cost", maze.moves())
                    + (maze.grid().hasMud() ? " " + Words.of("rules.mud") : ""));
        }
        if (maze != null && maze.grid().wrap() != Wrap.NONE) {
            rules.add(Words.of("rules.tunnels"));
        }
        if (algorithm.usesH) {
            String formula = "rules.h." + Names.of(search.estimate()).replace("-tunnel", "");
            rules.add((Words.has(formula) ? Words.of(formula) : Words.of("rules.h", search.estimate()))
                    + (Names.of(search.estimate()).endsWith("-tunnel") ? " " + Words.of("rules.h-tunnel") : "")
                    + (strategy.weight() == Strategy.PLAIN_WEIGHT
                            ? ""
                            : " " + Words.of("rules.weight", strategy.weight() / 100.0)));
        }
        rules.add(order(search));
        rules.add(Words.about(noun, "rules.repeats", strategy.repeats()));
        rules.add(
                algorithm.testsForGoal()
                        ? Words.about("rules.goal", strategy.goalTest())
                        : Words.about("rules.goal", algorithm));
        rules.add(Words.of(noun, "table.rows"));
        return rules;
    }

    private static String order(ConfiguredSearch search) {
        Strategy strategy = search.strategy();
        if (strategy.ties() == Ties.ALPHABETICAL) {
            return Words.of(
                    strategy.algorithm().frontier == Algorithm.FrontierKind.STACK
                            ? "rules.order.backwards"
                            : "rules.order.alphabetical");
        }
        Query maze = search.onMaze();
        return Words.of(
                maze == null ? "table.order.edges" : maze.moves() == Moves.FOUR ? "table.order" : "rules.order.eight",
                SearchWords.neighbourOrder(search));
    }
}
