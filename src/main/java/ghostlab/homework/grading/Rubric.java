package ghostlab.homework.grading;

import ghostlab.files.BadInputException;
import ghostlab.files.Names;
import ghostlab.files.Parallel;
import ghostlab.files.ProgramFile;
import ghostlab.kit.words.Words;
import ghostlab.lab.paths.model.PathScene;
import ghostlab.problem.Convention;
import ghostlab.problem.SearchOptions;
import ghostlab.program.ProgramRun;
import ghostlab.search.Algorithm;
import ghostlab.search.NodeLimit;
import ghostlab.search.loop.Searcher;
import ghostlab.search.trace.Outcome;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What programs are graded on.
 *
 * @param problems each with one pane: the algorithm that a heuristic serves, or that a search should be
 * @param holdsToAlgorithm whether a search must follow that algorithm, and not just find a path
 * @param expansions thresholds for all the problems together
 * @param score the mean that a player must reach or ghosts must hold him to; null for what the built-in ones achieve
 */
public record Rubric(
        ProgramFile.Kind kind,
        List<PathScene> problems,
        boolean holdsToAlgorithm,
        List<Integer> expansions,
        int games,
        @Nullable Integer score) {
    public static final int USUAL_GAMES = 20;

    public Rubric {
        Names.requireBetween(games, 1, 1000, "the number of games");
        if (kind.plays() && problems.stream().anyMatch(PathScene::isGraph)) {
            throw new BadInputException("a game needs a maze, and not a graph");
        }
        if (kind == ProgramFile.Kind.HEURISTIC
                && !problems.get(0).options().get(0).algorithm().usesH) {
            throw new BadInputException(
                    Names.of(problems.get(0).options().get(0).algorithm()) + " has no use for a heuristic");
        }
    }

    ProgramRun run(ProgramFile program, PathScene problem) {
        SearchOptions options = problem.options().get(0).with(program);
        int maxNodes = NodeLimit.SHOWN / Parallel.cores();
        return ProgramRun.of(problem.instance(), options, problem.convention(), maxNodes, printed -> {});
    }

    /** A sentence about one problem, with its name if there are several. */
    String about(PathScene problem, String sentence) {
        return (problems.size() > 1 ? problem.name() + ": " : "") + sentence;
    }

    /** The share that the thresholds leave. The highest one that is missed joins the reasons. */
    double shareWithin(long expanded, List<String> reasons) {
        List<Integer> missed =
                expansions.stream().filter(most -> expanded > most).toList();
        missed.stream()
                .max(Comparator.naturalOrder())
                .ifPresent(most -> reasons.add(Words.of("grade.over", expanded, most)));
        return 1 - missed.size() / (expansions.size() + 1.0);
    }

    /** What a built-in algorithm makes of a problem. */
    static Outcome solved(PathScene problem, Algorithm algorithm) {
        return new Searcher().run(problem.instance().search(SearchOptions.of(algorithm), Convention.GHOSTLAB));
    }

    /** The least cost, or -1 if there is no path.  */
    static long cheapest(PathScene problem) {
        Outcome best = solved(problem, problem.problem().exactAlgorithm());
        if (best.gaveUp()) {
            throw new BadInputException(
                    problem.name() + " is too large for GhostLab to solve, so nothing can be graded on it");
        }
        return best.cost();
    }
}
