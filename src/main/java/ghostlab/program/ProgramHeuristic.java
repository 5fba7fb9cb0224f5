package ghostlab.program;

import ghostlab.files.Names;
import ghostlab.search.Cost;
import ghostlab.search.Heuristic;
import ghostlab.search.ManyGoals;
import ghostlab.search.Move;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A student's heuristic. It is asked once for each state, and remembers the answers after its program has ended. */
final class ProgramHeuristic implements Heuristic {
    private static final int SECONDS_FOR_A_BATCH = 5;
    private static final int SECONDS_IN_ALL = 30;
    private static final int STATES_IN_A_BATCH = 500;
    private static final int STATES_ASKED_SINGLY = 1000;
    private static final double HIGHEST = 10_000_000;

    private final Map<Integer, Long> values = new HashMap<>();

    private @Nullable PosedProblem program;

    ProgramHeuristic(PosedProblem program) {
        this.program = program;
    }

    /** A state that was never asked about has 0. */
    @Override
    public long from(int state) {
        if (!values.containsKey(state)) {
            fetch(withThoseAround(state));
        }
        return values.getOrDefault(state, 0L);
    }

    /** In a long search the trip to the program costs more than its answer, so the states likely to come next go along. */
    private List<Integer> withThoseAround(int state) {
        List<Integer> states = new ArrayList<>(List.of(state));
        if (program == null || values.size() < STATES_ASKED_SINGLY || program.problem instanceof ManyGoals) {
            return states;
        }
        Set<Integer> listed = new HashSet<>(states);
        for (int at = 0; at < states.size() && states.size() < STATES_IN_A_BATCH / 2; at++) {
            for (Move move : program.problem.moves(states.get(at))) {
                int next = move.from(states.get(at));
                if (!values.containsKey(next) && listed.add(next)) {
                    states.add(next);
                }
            }
        }
        return states;
    }

    void fetch(List<Integer> states) {
        PosedProblem running = program;
        List<Integer> unknown =
                states.stream().filter(state -> !values.containsKey(state)).toList();
        for (int first = 0; running != null && first < unknown.size(); first += STATES_IN_A_BATCH) {
            if (running.processorTime().toSeconds() >= SECONDS_IN_ALL) {
                throw running.failure(
                        "its answers have taken " + SECONDS_IN_ALL + " s of processor time, and it was stopped");
            }
            List<Integer> batch = unknown.subList(first, Math.min(unknown.size(), first + STATES_IN_A_BATCH));
            List<String> question =
                    ChildProcess.message("heuristic", batch.stream().map(running::describe));
            List<String> answers = running.ask(question, SECONDS_FOR_A_BATCH, running.problem::moves);
            for (int at = 0; at < batch.size(); at++) {
                values.put(batch.get(at), parse(at < answers.size() ? answers.get(at) : "", running, batch.get(at)));
            }
        }
    }

    private static long parse(String answer, PosedProblem running, int state) {
        double h = answer.matches("inf|Infinity")
                ? HIGHEST
                : answer.matches("-?\\d+(\\.\\d+)?([eE][-+]?\\d+)?") ? Double.parseDouble(answer) : -1;
        if (h < 0) {
            throw running.failure("for " + running.problem.name(state) + " it returned " + Names.quote(answer)
                    + ", which is not a number of 0 or more");
        }
        return Math.round(Math.min(h, HIGHEST) * Cost.STEP);
    }

    void letGo() {
        program = null;
    }
}
