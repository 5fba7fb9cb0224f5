package ghostlab.homework;

import ghostlab.experiment.GameBatch;
import ghostlab.experiment.GameResult;
import ghostlab.experiment.Parallel;
import ghostlab.explain.ProgramWords;
import ghostlab.explain.Words;
import ghostlab.files.BadInputException;
import ghostlab.files.ProgramFile;
import ghostlab.files.Progress;
import ghostlab.game.AgentKind;
import ghostlab.game.Setup;
import ghostlab.game.Ticks;
import ghostlab.ghost.Steering;
import ghostlab.ghost.lineup.Lineup;
import ghostlab.maze.Defaults;
import ghostlab.problem.Convention;
import ghostlab.problem.SearchOptions;
import ghostlab.program.Cast;
import ghostlab.program.ProgramFailure;
import ghostlab.program.ProgramRun;
import ghostlab.search.Algorithm;
import ghostlab.search.Cost;
import ghostlab.search.NodeLimit;
import ghostlab.search.loop.Searcher;
import ghostlab.search.trace.Outcome;
import ghostlab.view.LabScene;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Grades a class's programs, several at a time. One that goes wrong only fails itself. */
public final class Grader {
    private static final int TICKS_IN_A_GAME = 120 * Ticks.PER_SECOND;

    /** {@code measure} is the expansions or the mean score, or null if it never got that far. */
    private record Grade(
            String result,
            int score,
            String reason,
            @Nullable Long measure) {
        static Grade of(int score, List<String> reasons, long measure) {
            return new Grade(score == 100 ? "pass" : "fail", score, String.join(" ", reasons), measure);
        }
    }

    private final Rubric rubric;

    public Grader(Rubric rubric) {
        this.rubric = rubric;
    }

    public Sheet grade(List<Path> paths, Progress progress) {
        List<Path> files = paths.stream()
                .flatMap(path -> Files.isDirectory(path) ? Submissions.filesIn(path).stream() : Stream.of(path))
                .toList();
        if (files.isEmpty()) {
            throw new BadInputException(paths.get(0) + ": there are no files in this folder");
        }
        Function<ProgramFile, Grade> grading = rubric.kind().plays() ? byGames() : bySearches();
        AtomicInteger done = new AtomicInteger();
        // A program that hangs uses no more than its one thread, so there are a few to spare.
        List<List<@Nullable Object>> rows =
                Parallel.map(files.size(), Parallel.cores() + 1, Object::new, (tool, at) -> {
                    progress.reached((double) done.getAndIncrement() / files.size());
                    Grade grade = attempt(files.get(at), grading);
                    return Sheet.row(
                            files.get(at).toString(),
                            grade.result(),
                            grade.score(),
                            grade.reason().isEmpty() ? null : grade.reason(),
                            grade.measure());
                });
        return new Sheet(
                List.of("file", "result", "score", "reason", rubric.kind().plays() ? "mean_score" : "expanded"), rows);
    }

    private Grade attempt(Path file, Function<ProgramFile, Grade> grading) {
        try {
            return grading.apply(ProgramFile.of(file, rubric.kind()));
        } catch (BadInputException failure) {
            return new Grade(failure instanceof ProgramFailure ? "error" : "unreadable", 0, failure.getMessage(), null);
        }
    }

    private Function<ProgramFile, Grade> bySearches() {
        List<Long> cheapest = rubric.problems().stream()
                .map(scene -> new Searcher()
                        .run(scene.instance()
                                .search(
                                        SearchOptions.of(scene.isGraph() ? Algorithm.DIJKSTRA : Algorithm.ASTAR),
                                        Convention.GHOSTLAB))
                        .cost())
                .toList();
        return program -> {
            List<String> reasons = new ArrayList<>();
            long expanded = 0;
            double earned = 0;
            for (int at = 0; at < cheapest.size(); at++) {
                LabScene scene = rubric.problems().get(at);
                ProgramRun run = ProgramRun.of(
                        scene.instance(),
                        scene.options().get(0).with(program),
                        scene.convention(),
                        NodeLimit.SHOWN / Parallel.cores(),
                        printed -> {});
                expanded += run.trace().outcome().expanded();
                earned += judge(
                        run,
                        cheapest.get(at),
                        reason -> reasons.add((cheapest.size() > 1 ? scene.name() + ": " : "") + reason));
            }
            long total = expanded;
            List<Integer> missed = rubric.expansions().stream()
                    .filter(most -> total > most)
                    .sorted(Comparator.reverseOrder())
                    .toList();
            missed.stream().limit(1).forEach(most -> reasons.add(Words.of("grade.over", total, most)));
            return Grade.of(
                    (int) (100
                            * earned
                            / cheapest.size()
                            * (1 - missed.size() / (rubric.expansions().size() + 1.0))),
                    reasons,
                    total);
        };
    }

    /** The share of one problem's marks. A search with a right path and a wrong order gets half. */
    private double judge(ProgramRun run, long cheapest, Consumer<String> reasons) {
        Outcome outcome = run.trace().outcome();
        boolean counts = run.report() != null || rubric.holdsToAlgorithm();
        if (counts && ProgramWords.isFaulty(run)) {
            reasons.accept(ProgramWords.verdict(run));
        }
        if (!outcome.found() && cheapest >= 0) {
            reasons.accept(
                    outcome.gaveUp()
                            ? Words.of("result.gave-up")
                            : Words.of("program.misses-path", Cost.format(cheapest)));
            return 0;
        }
        if (cheapest >= 0 && outcome.cost() > cheapest) {
            reasons.accept(Words.of("grade.dearer", Cost.format(outcome.cost()), Cost.format(cheapest)));
        }
        if (run.report() != null) {
            // Only some states of a large problem are checked, but an optimal algorithm's dear path also shows that h
            // is at fault.
            boolean misled = cheapest >= 0
                    && outcome.cost() > cheapest
                    && run.trace().strategy().isOptimalFor(run.trace().problem());
            return run.report().audit().isAdmissible() && !misled ? 1 : 0;
        }
        return counts && ProgramWords.isFaulty(run) ? 0.5 : 1;
    }

    private Function<ProgramFile, Grade> byGames() {
        boolean isPlayer = rubric.kind() == ProgramFile.Kind.PLAYER;
        long wanted = rubric.score() != null
                ? rubric.score()
                : meanScore(
                        isPlayer ? Steering.ARCADE : Steering.RANDOM,
                        isPlayer ? AgentKind.RANDOM : AgentKind.GREEDY,
                        Cast.NONE);
        return program -> {
            long mean = isPlayer
                    ? meanScore(Steering.ARCADE, AgentKind.IDLE, Cast.NONE.withPlayer(program))
                    : meanScore(Steering.ASTAR, AgentKind.GREEDY, Cast.NONE.withEveryGhost(program));
            int score = (isPlayer ? mean >= wanted : mean <= wanted)
                    ? 100
                    : (int) (100 * Math.max(0, Math.min(mean, wanted)) / Math.max(1, Math.max(mean, wanted)));
            return Grade.of(score, List.of(Words.about("grade", rubric.kind(), mean, wanted)), mean);
        };
    }

    private long meanScore(Steering steering, AgentKind player, Cast cast) {
        return Math.round(rubric.problems().stream()
                .map(LabScene::maze)
                .map(Defaults::withSomeGhosts)
                .flatMap(maze -> new GameBatch(
                                Setup.of(maze, Lineup.classic(steering), 1), player, rubric.games(), TICKS_IN_A_GAME)
                        .with(cast, printed -> {}).run(1, Progress.UNWATCHED).stream())
                .mapToInt(GameResult::score)
                .average()
                .orElseThrow());
    }
}
