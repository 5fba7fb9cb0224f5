package ghostlab.ui.lab;

import ghostlab.explain.Words;
import ghostlab.problem.GridHeuristic;
import ghostlab.problem.GridSearch;
import ghostlab.problem.Query;
import ghostlab.problem.SearchOptions;
import ghostlab.search.Algorithm;
import ghostlab.search.GoalTest;
import ghostlab.search.Repeats;
import ghostlab.search.Strategy;
import ghostlab.search.Ties;
import ghostlab.search.Variant;
import ghostlab.session.Lab;
import ghostlab.ui.widget.Menu;
import ghostlab.ui.widget.MenuEntry;
import ghostlab.ui.widget.UiAction;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The menus that change one pane's algorithm and its settings. */
final class PaneMenus {
    private static final List<Integer> WEIGHTS = List.of(100, 110, 125, 150, 200, 300, 500, 1000);

    private final Lab lab;
    private final int pane;

    PaneMenus(Lab lab, int pane) {
        this.lab = lab;
        this.pane = pane;
    }

    private SearchOptions options() {
        return lab.scene().options().get(pane);
    }

    private <T> Menu choice(
            String key,
            List<T> values,
            Function<T, String> name,
            Supplier<T> current,
            Function<T, SearchOptions> chosen) {
        return Menu.choice(
                Words.of(key),
                () -> values,
                name,
                each -> each.equals(current.get()),
                each -> lab.setOptions(pane, chosen.apply(each)));
    }

    Menu algorithms() {
        return choice(
                "lab.algorithm",
                List.of(Algorithm.values()),
                Words::name,
                () -> options().algorithm(),
                SearchOptions::of);
    }

    /** Only the settings that the pane's algorithm has a use for. */
    Menu settings() {
        return new Menu(Words.of("lab.settings"), () -> {
            SearchOptions now = options();
            GridSearch search = lab.scene().search(pane);
            Strategy strategy = search.strategy();
            Algorithm algorithm = now.algorithm();
            List<MenuEntry> entries = new ArrayList<>();
            if (algorithm.usesH) {
                entries.add(choice(
                        "lab.heuristic", List.of(GridHeuristic.values()), this::label, search::estimate, now::with));
            }
            if (algorithm.isBestFirst()) {
                entries.add(choice("lab.ties", List.of(Ties.values()), Words::capitalised, strategy::ties, now::with));
            }
            if (algorithm == Algorithm.WEIGHTED_ASTAR) {
                entries.add(choice(
                        "lab.weight",
                        WEIGHTS,
                        each -> Words.of("lab.times", each / 100.0),
                        now::weight,
                        now::withWeight));
            }
            entries.add(
                    choice("lab.goal-test", List.of(GoalTest.values()), Words::name, strategy::goalTest, now::with));
            List<Variant> variants = Stream.of(Variant.values())
                    .filter(each -> each.fits(algorithm))
                    .toList();
            entries.add(choice("lab.variant", variants, Words::name, strategy::variant, now::with));
            if (algorithm.canReopen()) {
                entries.add(UiAction.toggle(
                                "reopen",
                                () -> strategy.repeats() == Repeats.REOPEN,
                                on -> lab.setOptions(pane, now.withReopen(on)))
                        .when(() -> strategy.variant() != Variant.NO_CLOSED_SET));
            }
            entries.add(MenuEntry.RULE);
            entries.add(new UiAction("remove-pane", () -> lab.removePane(pane))
                    .when(() -> lab.scene().options().size() > 1));
            return entries;
        });
    }

    private String label(GridHeuristic heuristic) {
        Query query = lab.scene().query();
        return heuristic.mayOverestimate(query.grid(), query.moves())
                ? Words.of("lab.can-overestimate", heuristic)
                : Words.name(heuristic);
    }
}
