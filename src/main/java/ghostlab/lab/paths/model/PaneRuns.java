package ghostlab.lab.paths.model;

import ghostlab.files.BadInputException;
import ghostlab.marking.MarkedOrder;
import ghostlab.problem.SearchOptions;
import ghostlab.program.ProgramRun;
import ghostlab.search.loop.ForeignTrace;
import ghostlab.search.trace.Trace;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The runs of the students' programs in a scene's panes. One that goes wrong leaves its pane empty, with the reason. */
public final class PaneRuns {
    private final PathScene scene;
    private final Map<SearchOptions, ProgramRun> runs = new HashMap<>();
    private final Map<SearchOptions, String> failures = new HashMap<>();

    /** A program is not run again while it and its question stay the same. */
    PaneRuns(PathScene scene, @Nullable PaneRuns before, int maxNodes, Consumer<String> console) {
        this.scene = scene;
        boolean same = before != null
                && before.scene.instance().equals(scene.instance())
                && before.scene.convention() == scene.convention();
        for (SearchOptions options : scene.options().stream()
                .filter(SearchOptions::runsProgram)
                .distinct()
                .toList()) {
            if (before != null && same && before.scene.options().contains(options)) {
                Optional.ofNullable(before.runs.get(options)).ifPresent(run -> runs.put(options, run));
                Optional.ofNullable(before.failures.get(options)).ifPresent(failure -> failures.put(options, failure));
            } else {
                run(options, maxNodes, console);
            }
        }
    }

    private void run(SearchOptions options, int maxNodes, Consumer<String> console) {
        try {
            runs.put(options, ProgramRun.of(scene.instance(), options, scene.convention(), maxNodes, console));
        } catch (BadInputException failure) {
            failures.put(options, failure.getMessage());
            console.accept(failure.getMessage() + "\n");
        }
    }

    /** For a pane that runs a program. One that failed has a search that never began. */
    Trace trace(int pane) {
        ProgramRun run = runs.get(scene.options().get(pane));
        return run != null ? run.trace() : ForeignTrace.of(scene.search(pane), List.of(), new int[0], -1);
    }

    public Optional<ProgramRun> run(int pane) {
        return Optional.ofNullable(runs.get(scene.options().get(pane)));
    }

    public Optional<String> failure(int pane) {
        return Optional.ofNullable(failures.get(scene.options().get(pane)));
    }

    /** The first expansion, from 0, at which a student's search departs from its algorithm. */
    OptionalInt firstDeparture() {
        return runs.values().stream()
                .map(ProgramRun::marked)
                .filter(Objects::nonNull)
                .map(MarkedOrder::fault)
                .filter(Objects::nonNull)
                .mapToInt(fault -> fault.step() - 1)
                .min();
    }
}
