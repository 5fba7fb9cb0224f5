package ghostlab.ui.lab;

import ghostlab.explain.Words;
import ghostlab.search.Algorithm;
import ghostlab.search.Heuristic;
import ghostlab.search.Query;
import ghostlab.search.SearchOptions;
import ghostlab.search.Strategy;
import ghostlab.search.Ties;
import ghostlab.search.Variant;
import ghostlab.ui.widget.Menu;
import ghostlab.ui.widget.MenuEntry;
import ghostlab.ui.widget.UiAction;
import ghostlab.session.Lab;
import java.util.ArrayList;
import java.util.List;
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

    private SearchOptions recipe() {
        return lab.scene().recipes().get(pane);
    }

    private Strategy strategy() {
        return lab.scene().strategy(pane);
    }

    Menu algorithms() {
        return Menu.choice(
                Words.of("lab.algorithm"),
                () -> List.of(Algorithm.values()),
                Words::name,
                algorithm -> algorithm == recipe().algorithm(),
                algorithm -> lab.setRecipe(pane, SearchOptions.of(algorithm)));
    }

    /** Only the settings that the pane's algorithm has a use for. */
    Menu settings() {
        return new Menu(Words.of("lab.settings"), () -> {
            SearchOptions now = recipe();
            Algorithm algorithm = now.algorithm();
            List<MenuEntry> entries = new ArrayList<>();
            if (algorithm.usesH) {
                entries.add(Menu.choice(
                        Words.of("lab.heuristic"),
                        () -> List.of(Heuristic.values()),
                        this::label,
                        each -> each == strategy().heuristic(),
                        each -> lab.setRecipe(
                                pane, new SearchOptions(algorithm, each, now.ties(), now.weight(), now.variant()))));
            }
            if (algorithm.isBestFirst()) {
                entries.add(Menu.choice(
                        Words.of("lab.ties"),
                        () -> List.of(Ties.values()),
                        Words::capitalised,
                        each -> each == strategy().ties(),
                        each -> lab.setRecipe(
                                pane, new SearchOptions(algorithm, now.heuristic(), each, now.weight(), now.variant()))));
            }
            if (algorithm == Algorithm.WEIGHTED_ASTAR) {
                entries.add(Menu.choice(
                        Words.of("lab.weight"),
                        () -> WEIGHTS,
                        each -> Words.of("lab.times", each / 100.0),
                        each -> each == now.weight(),
                        each -> lab.setRecipe(
                                pane, new SearchOptions(algorithm, now.heuristic(), now.ties(), each, now.variant()))));
            }
            entries.add(variants(now));
            entries.addAll(List.of(
                    MenuEntry.RULE,
                    new UiAction("remove-pane", () -> lab.removePane(pane))
                            .when(() -> lab.scene().recipes().size() > 1)));
            return entries;
        });
    }

    private Menu variants(SearchOptions now) {
        return Menu.choice(
                Words.of("lab.variant"),
                () -> Stream.of(Variant.values())
                        .filter(each -> each.fits(now.algorithm()))
                        .toList(),
                Words::name,
                each -> each == strategy().variant(),
                each -> lab.setRecipe(
                        pane, new SearchOptions(now.algorithm(), now.heuristic(), now.ties(), now.weight(), each)));
    }

    private String label(Heuristic heuristic) {
        Query query = lab.scene().query();
        return heuristic.mayOverestimate(query.grid(), query.moves())
                ? Words.of("lab.can-overestimate", heuristic)
                : Words.name(heuristic);
    }
}
