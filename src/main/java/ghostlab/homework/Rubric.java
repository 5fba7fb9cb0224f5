package ghostlab.homework;

import ghostlab.files.BadInputException;
import ghostlab.files.Names;
import ghostlab.files.ProgramFile;
import ghostlab.view.LabScene;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What programs are graded on.
 *
 * @param problems each with one pane: the algorithm that a heuristic serves, or that a search should be
 * @param holdsToAlgorithm whether a search must follow that algorithm, and not just find a path
 * @param expansions thresholds for all the problems together
 * @param score the mean that a player must reach or ghosts must hold him to; null for what random moves do
 */
public record Rubric(
        ProgramFile.Kind kind,
        List<LabScene> problems,
        boolean holdsToAlgorithm,
        List<Integer> expansions,
        int games,
        @Nullable Integer score) {
    public static final int USUAL_GAMES = 5;

    public Rubric {
        Names.requireBetween(games, 1, 1000, "the number of games");
        if (kind.plays() && problems.stream().anyMatch(LabScene::isGraph)) {
            throw new BadInputException("a game needs a maze, and not a graph");
        }
        if (kind == ProgramFile.Kind.HEURISTIC
                && !problems.get(0).options().get(0).algorithm().usesH) {
            throw new BadInputException(
                    Names.of(problems.get(0).options().get(0).algorithm()) + " has no use for a heuristic");
        }
    }
}
