package ghostlab.kit.words;

import ghostlab.ghost.Answer;
import ghostlab.marking.MarkedOrder;
import ghostlab.program.HeuristicReport;
import ghostlab.program.ProgramRun;
import ghostlab.search.Problem;
import ghostlab.search.marking.Ruling;
import ghostlab.search.trace.Node;
import ghostlab.search.trace.SearchStep;
import ghostlab.search.trace.Trace;
import java.util.Objects;
import java.util.stream.Stream;

/** What a student's search or heuristic came to, in sentences. */
public final class ProgramWords {
    private ProgramWords() {}

    /** The heuristic's check, or where the search departs from its algorithm. */
    public static String verdict(ProgramRun run) {
        HeuristicReport report = run.report();
        if (report != null) {
            String partly = Words.of("program.partly-checked", report.states().size());
            return AuditWords.both(report.states(), report.audit()) + (report.isWhole() ? "" : " " + partly);
        }
        MarkedOrder marked = Objects.requireNonNull(run.marked());
        String claim = SearchWords.name(marked.form().strategy().algorithm(), marked.form());
        Ruling fault = marked.fault();
        if (fault == null) {
            return Words.of("program.follows", claim);
        }
        return Words.of(
                "program.departs", claim, fault.step(), RulingWords.of(fault, marked.wrongName(), marked.form()));
    }

    /** What a player's program last said. */
    public static String of(Answer answer) {
        String goes = answer.exit().isEmpty()
                ? ""
                : Words.of("why.player-goes", answer.program(), answer.exit().get(0));
        return (goes + " " + answer.note()).strip();
    }

    public static boolean isFaulty(ProgramRun run) {
        return (run.report() != null && !run.report().audit().isConsistent())
                || (run.marked() != null && !run.marked().passes());
    }

    /** A step of a search that the program ran. Its frontier is its own, so all that can be told is what it asked for. */
    static String sentence(SearchStep step) {
        Trace trace = step.trace();
        Node node = Objects.requireNonNullElse(step.current(), trace.node(0));
        String author = trace.ran().author();
        Problem problem = trace.problem();
        return switch (step.stage()) {
            case STARTED -> Words.of("program.started", author, trace.name(node), problem.goalName());
            case TOOK_NODE -> Words.of("program.asks", author, trace.name(node));
            case PUSHED_NEIGHBOURS -> {
                Stream<String> names =
                        Stream.of(problem.moves(node.state())).map(move -> problem.name(move.from(node.state())));
                yield Words.of(
                        "program.handed",
                        trace.name(node),
                        Words.list(names.limit(8).toList()));
            }
            case FOUND_GOAL -> Words.of("program.returns", author) + " " + MethodWords.found(trace);
            case RAN_OUT, GAVE_UP ->
                Words.of("program.returns-none", author, trace.outcome().expanded());
        };
    }
}
