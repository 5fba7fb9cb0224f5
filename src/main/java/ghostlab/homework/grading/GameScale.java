package ghostlab.homework.grading;

import ghostlab.batch.GameBatch;
import ghostlab.batch.GameResult;
import ghostlab.files.BadInputException;
import ghostlab.files.ProgramFile;
import ghostlab.files.Progress;
import ghostlab.game.AgentKind;
import ghostlab.game.Setup;
import ghostlab.game.Ticks;
import ghostlab.ghost.Steering;
import ghostlab.ghost.lineup.Lineup;
import ghostlab.ghost.lineup.LineupFile;
import ghostlab.kit.words.Words;
import ghostlab.lab.paths.model.PathScene;
import ghostlab.maze.Defaults;
import ghostlab.program.Cast;
import java.util.List;

/** A player or a ghost is graded by Pac-Man's mean score: 0 for that of random moves, and 100 for that of the built-in one. */
final class GameScale implements Scale {
    private static final int TICKS_IN_A_GAME = 120 * Ticks.PER_SECOND;

    /** Random moves owe much to luck and cost little to play, so their mean is of many games. */
    private static final int GAMES_BY_CHANCE = 200;

    /** The arcade's own ghosts are too near to random moves for a few games to tell them apart. */
    private static final Lineup CHASERS = LineupFile.parse("chasers", "waves: 1 ticks\nghost: all\n  target: player", 1)
            .lineup();

    private static final Lineup ARCADE = Lineup.classic(Steering.ARCADE);

    private final Rubric rubric;
    private final boolean isPlayer;
    private final long byChance;
    private final long wanted;

    GameScale(Rubric rubric) {
        this.rubric = rubric;
        isPlayer = rubric.kind() == ProgramFile.Kind.PLAYER;
        byChance = isPlayer
                ? meanScore(ARCADE, AgentKind.RANDOM, Cast.NONE, GAMES_BY_CHANCE)
                : meanScore(Lineup.classic(Steering.RANDOM), AgentKind.GREEDY, Cast.NONE, GAMES_BY_CHANCE);
        long builtIn = isPlayer
                ? meanScore(ARCADE, AgentKind.CAREFUL, Cast.NONE, rubric.games())
                : meanScore(CHASERS, AgentKind.GREEDY, Cast.NONE, rubric.games());
        wanted = rubric.score() != null ? rubric.score() : builtIn;
        if (gain(wanted) <= 0 && rubric.score() == null) {
            throw new BadInputException(Words.of("grade.no-game-scale"));
        }
    }

    /** By how much a mean is better than random moves. A ghost does well by keeping it low. */
    private long gain(long mean) {
        return isPlayer ? mean - byChance : byChance - mean;
    }

    @Override
    public Grade grade(ProgramFile program) {
        Cast cast = isPlayer ? Cast.NONE.withPlayer(program) : Cast.NONE.withEveryGhost(program);
        long mean = isPlayer
                ? meanScore(ARCADE, AgentKind.IDLE, cast, rubric.games())
                : meanScore(Lineup.classic(Steering.ASTAR), AgentKind.GREEDY, cast, rubric.games());
        double share = gain(mean) >= gain(wanted) ? 1 : gain(wanted) <= 0 ? 0 : (double) gain(mean) / gain(wanted);
        String top = rubric.score() != null
                ? Words.of("grade.set-score", wanted)
                : Words.about("grade.built-in", rubric.kind(), wanted);
        return Grade.of(share, List.of(Words.about("grade", rubric.kind(), mean, byChance), top), mean);
    }

    private long meanScore(Lineup ghosts, AgentKind player, Cast cast, int games) {
        return Math.round(rubric.problems().stream()
                .map(PathScene::maze)
                .map(Defaults::withSomeGhosts)
                .flatMap(maze -> new GameBatch(Setup.of(maze, ghosts, 1), player, games, TICKS_IN_A_GAME)
                        .with(cast, printed -> {}).run(1, Progress.UNWATCHED).stream())
                .mapToInt(GameResult::score)
                .average()
                .orElseThrow());
    }
}
