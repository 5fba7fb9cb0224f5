package ghostlab.homework.grading;

import ghostlab.files.BadInputException;
import ghostlab.files.ProgramFile;
import ghostlab.kit.words.ProgramWords;
import ghostlab.kit.words.Words;
import ghostlab.lab.paths.model.PathScene;
import ghostlab.maze.Wrap;
import ghostlab.problem.ConfiguredSearch;
import ghostlab.problem.HeuristicKind;
import ghostlab.problem.SearchOptions;
import ghostlab.program.ProgramRun;
import ghostlab.search.Cost;
import ghostlab.search.Ties;
import ghostlab.search.loop.Searcher;
import ghostlab.search.trace.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;

/** An admissible heuristic is graded by its expansions: 0 for those of h = 0, and 100 for those of the built-in heuristic. */
final class HeuristicScale implements Scale {
    private final Rubric rubric;
    private final List<Long> cheapest;
    private final long withZero;
    private final long withOurs;

    HeuristicScale(Rubric rubric) {
        this.rubric = rubric;
        cheapest = rubric.problems().stream().map(Rubric::cheapest).toList();
        // Ties go as they would for a student's h = 0.
        withZero = expansions(problem -> {
            SearchOptions zero = problem.options().get(0).with(HeuristicKind.ZERO);
            Ties ties = problem.search(0).strategy().ties();
            return problem.instance().search(zero.with(ties), problem.convention());
        });
        withOurs = expansions(problem -> problem.search(0));
        if (withOurs >= withZero && rubric.expansions().isEmpty()) {
            throw new BadInputException(Words.of("grade.no-scale", withZero));
        }
    }

    private long expansions(Function<PathScene, ConfiguredSearch> search) {
        return rubric.problems().stream()
                .map(search)
                .mapToLong(each -> new Searcher().run(each).expanded())
                .sum();
    }

    @Override
    public Grade grade(ProgramFile program) {
        List<String> reasons = new ArrayList<>();
        long expanded = 0;
        int admissible = 0;
        boolean hasBorrowed = false;
        for (int at = 0; at < cheapest.size(); at++) {
            PathScene problem = rubric.problems().get(at);
            ProgramRun run = rubric.run(program, problem);
            expanded += run.trace().outcome().expanded();
            admissible += isRight(run, cheapest.get(at), reason -> reasons.add(rubric.about(problem, reason))) ? 1 : 0;
            if (ProgramWords.isFaulty(run)
                    && !problem.isGraph()
                    && problem.query().grid().wrap() != Wrap.NONE) {
                reasons.add(Words.of("grade.tunnels"));
            }
            hasBorrowed |= run.hasBorrowed();
        }
        Grade grade = Grade.of(admissible * worth(expanded, reasons) / cheapest.size(), reasons, expanded);
        return hasBorrowed && admissible > 0 ? grade.doubted(Words.of("grade.borrowed.heuristic")) : grade;
    }

    /** A teacher's thresholds take the built-in heuristic's place. */
    private double worth(long expanded, List<String> reasons) {
        if (!rubric.expansions().isEmpty() && expanded < withZero) {
            return rubric.shareWithin(expanded, reasons);
        }
        if (expanded > withOurs || expanded >= withZero) {
            String ours = Words.name(rubric.problems().get(0).search(0).estimate());
            reasons.add(Words.of("grade.heuristic", expanded, withZero, ours, withOurs));
        }
        return expanded >= withZero ? 0 : Math.min(1, (double) (withZero - expanded) / (withZero - withOurs));
    }

    private static boolean isRight(ProgramRun run, long cheapest, Consumer<String> reasons) {
        Trace trace = run.trace();
        if (ProgramWords.isFaulty(run)) {
            reasons.accept(ProgramWords.verdict(run));
        }
        if (!trace.outcome().found() && cheapest >= 0) {
            reasons.accept(Words.of("result.gave-up"));
            return false;
        }
        // Only some states of a large problem are checked, but a path that costs too much also shows that h is too
        // high.
        boolean misled = trace.outcome().cost() - cheapest > trace.problem().rounding()
                && trace.strategy().isOptimalFor(trace.problem());
        if (misled) {
            reasons.accept(Words.of("grade.dearer", Cost.format(trace.outcome().cost()), Cost.format(cheapest)));
        }
        return Objects.requireNonNull(run.report()).audit().isAdmissible() && !misled;
    }
}
