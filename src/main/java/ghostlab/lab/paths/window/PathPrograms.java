package ghostlab.lab.paths.window;

import ghostlab.files.ProgramFile;
import ghostlab.kit.program.ProgramSlots;
import ghostlab.kit.state.ProgramConsole;
import ghostlab.kit.widget.Dialogs;
import ghostlab.kit.widget.Widgets;
import ghostlab.kit.words.Words;
import ghostlab.lab.paths.model.PathScene;
import ghostlab.lab.paths.model.PathSession;
import ghostlab.problem.SearchOptions;
import ghostlab.search.Algorithm;
import java.awt.Component;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.swing.JComboBox;
import javax.swing.JPanel;

/** A student's search or heuristic fills a pane, beside ours. */
record PathPrograms(PathSession lab, Component parent) implements ProgramSlots {
    @Override
    public List<ProgramFile.Kind> kinds() {
        return List.of(ProgramFile.Kind.SEARCH, ProgramFile.Kind.HEURISTIC);
    }

    @Override
    public List<ProgramFile> programs() {
        return lab.scene().options().stream()
                .filter(SearchOptions::runsProgram)
                .map(SearchOptions::program)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }

    @Override
    public void use(ProgramFile program, boolean isStarter) {
        if (program.kind() == ProgramFile.Kind.HEURISTIC || isStarter) {
            place(program, program.kind() == ProgramFile.Kind.HEURISTIC ? Algorithm.ASTAR : Algorithm.DFS);
            return;
        }
        JPanel form = Widgets.panel("insets 0, wrap 2", "[][160,fill]");
        JComboBox<Algorithm> claim = Widgets.row(form, Widgets.combo("program.claim", Algorithm.BASIC, Words::name));
        Dialogs.form(parent, "action.use-search", form, "ok", () -> place(program, Widgets.chosen(claim)));
    }

    /** The first program is raced against our own version. Later ones take further panes. */
    private void place(ProgramFile program, Algorithm algorithm) {
        List<SearchOptions> panes = new ArrayList<>(lab.scene().options().stream()
                .filter(pane -> pane.program() == null || !pane.program().path().equals(program.path()))
                .toList());
        if (panes.stream().noneMatch(SearchOptions::runsProgram)) {
            panes = new ArrayList<>(List.of(panes.stream()
                    .filter(pane -> pane.algorithm() == algorithm)
                    .findFirst()
                    .orElse(SearchOptions.of(algorithm))));
        } else if (panes.size() == PathScene.MAX_PANES) {
            panes.remove(panes.size() - 1);
        }
        panes.add(SearchOptions.of(algorithm).with(program));
        console().clear();
        lab.set(lab.scene().withOptions(panes));
    }

    @Override
    public void reload() {
        lab.set(lab.scene()
                .withOptions(lab.scene().options().stream()
                        .map(pane -> pane.program() == null
                                ? pane
                                : pane.with(pane.program().now()))
                        .toList()));
    }

    @Override
    public void stop() {
        lab.set(lab.scene().withoutPrograms());
    }

    @Override
    public ProgramConsole console() {
        return lab.console();
    }

    @Override
    public String failure() {
        return IntStream.range(0, lab.results().traces().size())
                .mapToObj(lab.results().programs()::failure)
                .flatMap(Optional::stream)
                .findFirst()
                .orElse("");
    }
}
