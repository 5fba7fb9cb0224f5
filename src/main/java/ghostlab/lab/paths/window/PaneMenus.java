package ghostlab.lab.paths.window;

import ghostlab.files.ProgramFile;
import ghostlab.kit.widget.Menu;
import ghostlab.kit.widget.MenuEntry;
import ghostlab.kit.widget.UiAction;
import ghostlab.kit.words.SearchWords;
import ghostlab.kit.words.Words;
import ghostlab.lab.paths.model.PathSession;
import ghostlab.problem.ConfiguredSearch;
import ghostlab.problem.HeuristicKind;
import ghostlab.problem.Query;
import ghostlab.problem.SearchOptions;
import ghostlab.search.Algorithm;
import ghostlab.search.GoalTest;
import ghostlab.search.Repeats;
import ghostlab.search.Strategy;
import ghostlab.search.Ties;
import ghostlab.search.Variant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The menus that change one pane's algorithm and its settings. */
final class PaneMenus {
    private static final List<Integer> WEIGHTS = List.of(100, 110, 125, 150, 200, 300, 500, 1000);

    private final PathSession lab;
    private final int pane;

    PaneMenus(PathSession lab, int pane) {
        this.lab = lab;
        this.pane = pane;
    }

    private SearchOptions options() {
        return lab.scene().options().get(pane);
    }

    private <T> Menu choice(
            String key, List<T> values, Function<T, String> name, T current, Function<T, SearchOptions> chosen) {
        return Menu.choice(
                Words.of(key), () -> values, name, current::equals, each -> lab.setOptions(pane, chosen.apply(each)));
    }

    Menu algorithms() {
        return Menu.choice(
                Words.of("lab.algorithm"),
                () -> isStudents() ? Algorithm.BASIC : lab.scene().instance().algorithms(),
                each -> (isStudents() ? Words.of("program.claim") + " " : "")
                        + SearchWords.name(each, lab.scene().search(pane)),
                each -> each == options().algorithm(),
                this::choose);
    }

    private boolean isStudents() {
        return options().runs(ProgramFile.Kind.SEARCH);
    }

    /** Where a student's search is raced against ours alone, ours follows what it is meant to be. */
    private void choose(Algorithm algorithm) {
        SearchOptions chosen = SearchOptions.of(algorithm)
                .with(isStudents() || algorithm.usesH ? options().program() : null);
        List<SearchOptions> panes = new ArrayList<>(lab.scene().options());
        if (isStudents()
                && panes.size() == 2
                && panes.get(1 - pane).equals(SearchOptions.of(options().algorithm()))) {
            panes.set(1 - pane, SearchOptions.of(algorithm));
        }
        panes.set(pane, chosen);
        lab.set(lab.scene().withOptions(panes));
    }

    /** Only the settings that the pane's algorithm has a use for. */
    Menu settings() {
        return new Menu(Words.of("lab.settings"), () -> {
            SearchOptions now = options();
            ConfiguredSearch search = lab.scene().search(pane);
            Strategy strategy = search.strategy();
            Algorithm algorithm = now.algorithm();
            List<MenuEntry> entries = new ArrayList<>();
            if (algorithm.usesH) {
                SearchOptions ours = now.runs(ProgramFile.Kind.HEURISTIC) ? now.with((ProgramFile) null) : now;
                entries.add(choice(
                        "lab.heuristic", search.instance().heuristics(), this::label, search.estimate(), ours::with));
            }
            entries.add(ties(now, strategy));
            if (algorithm == Algorithm.WEIGHTED_ASTAR) {
                Function<Integer, String> times = each -> Words.of("lab.times", each / 100.0);
                entries.add(choice("lab.weight", WEIGHTS, times, now.weight(), now::withWeight));
            }
            if (algorithm.testsForGoal()) {
                entries.add(choice(
                        "lab.goal-test", List.of(GoalTest.values()), Words::name, strategy.goalTest(), now::with));
            }
            List<Variant> variants = Stream.of(Variant.values())
                    .filter(each -> each.fits(algorithm))
                    .toList();
            entries.add(choice("lab.variant", variants, Words::name, strategy.variant(), now::with));
            if (algorithm.canReopen()) {
                entries.add(UiAction.toggle(
                                "reopen",
                                () -> strategy.repeats() == Repeats.REOPEN,
                                on -> lab.setOptions(pane, now.withReopen(on)))
                        .when(() -> strategy.variant() != Variant.NO_CLOSED_SET));
            }
            entries.addAll(arranging());
            return entries;
        });
    }

    private List<MenuEntry> arranging() {
        return List.of(
                MenuEntry.RULE,
                new UiAction(
                                "make-first",
                                () -> lab.set(lab.scene().withPanes(panes -> Collections.swap(panes, 0, pane))))
                        .when(() -> pane > 0),
                new UiAction("remove-pane", () -> lab.set(lab.scene().withPanes(panes -> panes.remove(pane))))
                        .when(() -> lab.scene().options().size() > 1));
    }

    private MenuEntry ties(SearchOptions now, Strategy strategy) {
        return now.algorithm().isBestFirst()
                ? choice("lab.ties", List.of(Ties.values()), Words::capitalised, strategy.ties(), now::with)
                : UiAction.toggle(
                        "alphabetical",
                        () -> strategy.ties() == Ties.ALPHABETICAL,
                        on -> lab.setOptions(pane, now.with(on ? Ties.ALPHABETICAL : Ties.OLDEST)));
    }

    private String label(HeuristicKind heuristic) {
        return lab.scene().instance() instanceof Query query && heuristic.mayOverestimate(query.grid(), query.moves())
                ? Words.of("lab.can-overestimate", heuristic)
                : Words.name(heuristic);
    }
}
