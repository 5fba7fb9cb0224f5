package ghostlab.ui.lab;

import ghostlab.explain.Words;
import ghostlab.files.Names;
import ghostlab.maze.Maze;
import ghostlab.problem.Convention;
import ghostlab.problem.Moves;
import ghostlab.session.Lab;
import ghostlab.ui.shell.MazeMenu;
import ghostlab.ui.widget.Menu;
import ghostlab.ui.widget.MenuEntry;
import ghostlab.ui.widget.TextPanel;
import ghostlab.ui.widget.UiAction;
import ghostlab.ui.widget.Widgets;
import ghostlab.view.ChangeDetector;
import ghostlab.view.Details;
import ghostlab.view.LabScene;
import ghostlab.view.Lens;
import ghostlab.view.Overlay;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** The lab's settings, as menus and as the column at its side. */
final class LabControls {
    private final Lab lab;
    private final LabPanes panes;
    private final List<UiAction> overlays;
    private final Menu mazes;
    private final Menu tunnels;
    private final Menu moves;
    private final Menu conventions;
    private final Menu lenses;
    private final Menu details;
    private final UiAction addPane;

    LabControls(Lab lab, LabPanes panes, Consumer<Maze> open) {
        this.lab = lab;
        this.panes = panes;
        overlays = LabScene.OVERLAYS.stream()
                .map(overlay -> UiAction.toggle(
                                "overlay-" + Names.of(overlay),
                                () -> lab.scene().overlays().contains(overlay),
                                on -> lab.set(lab.scene()
                                        .withOverlays(
                                                Overlay.switched(lab.scene().overlays(), overlay, on))))
                        .keys("shift " + (overlay.ordinal() + 1), "menu shift " + (overlay.ordinal() + 1)))
                .toList();
        mazes = MazeMenu.of(() -> lab.scene().maze(), open);
        tunnels = MazeMenu.tunnels(() -> lab.scene().maze(), lab::setTunnels);
        moves = choice(
                "lab.moves",
                Moves.values(),
                () -> lab.scene().query().moves(),
                each -> lab.set(lab.scene().with(each)));
        conventions = choice(
                "lab.convention",
                Convention.values(),
                () -> lab.scene().convention(),
                each -> lab.set(lab.scene().with(each)));
        lenses = choice(
                "lab.lens",
                Lens.values(),
                () -> lab.scene().lens(),
                each -> lab.set(lab.scene().with(each)));
        details = choice("lab.details", Details.values(), panes::details, each -> {
            panes.setDetails(each);
            lab.set(lab.scene());
        });
        addPane = new UiAction("add-pane", lab::addPane)
                .keys("A")
                .when(() -> lab.scene().options().size() < LabScene.MAX_PANES);
    }

    private static <E extends Enum<E>> Menu choice(String key, E[] values, Supplier<E> current, Consumer<E> choose) {
        return Menu.choice(
                Words.of(key), () -> List.of(values), Words::capitalised, each -> each == current.get(), choose);
    }

    List<MenuEntry> searchEntries() {
        List<MenuEntry> entries = new ArrayList<>(List.of(mazes, tunnels, moves, conventions, MenuEntry.RULE, addPane));
        for (int pane = 0; pane < lab.scene().options().size(); pane++) {
            PaneMenus menus = new PaneMenus(lab, pane);
            entries.add(new Menu(
                    Words.of(
                            "lab.pane",
                            pane + 1,
                            lab.scene().options().get(pane).algorithm()),
                    () -> Stream.<MenuEntry>concat(
                                    Stream.of(menus.algorithms()), menus.settings().entries().get().stream())
                            .toList()));
        }
        return entries;
    }

    List<MenuEntry> viewEntries() {
        return List.of(new Menu(Words.of("overlays"), () -> overlays), lenses, details);
    }

    JComponent column(List<UiAction> activities) {
        JPanel column = Widgets.panel("insets 0 0 0 4, wrap, gap 3", "[grow,fill]");
        column.add(Widgets.heading("lab.query"));
        Map<JButton, Supplier<Object>> choosers = new LinkedHashMap<>();
        BiConsumer<Menu, Supplier<Object>> chooser = (menu, value) -> {
            JButton button = Widgets.dropDown("menu.maze", menu);
            button.setName(menu.title());
            button.getAccessibleContext().setAccessibleName(menu.title());
            button.setToolTipText(menu.title());
            choosers.put(button, value);
            column.add(button, "w 0");
        };
        chooser.accept(mazes, () -> lab.scene().maze().name());
        chooser.accept(tunnels, () -> lab.scene().query().grid().wrap());
        chooser.accept(moves, () -> lab.scene().query().moves());
        chooser.accept(conventions, () -> lab.scene().convention());
        column.add(Widgets.heading("lab.show"), "gaptop 8");
        overlays.forEach(action -> column.add(Widgets.checkBox(action), "h 19!, w 0"));
        chooser.accept(lenses, () -> lab.scene().lens());
        chooser.accept(details, panes::details);
        column.add(Widgets.button(addPane), "gaptop 10, w 0");
        activities.forEach(
                action -> column.add(action.isSwitch() ? Widgets.toggle(action) : Widgets.button(action), "w 0"));
        TextPanel hint = new TextPanel(
                "lab.hint",
                writer -> writer.skip(6)
                        .aside(lab.scene().maze().teaches())
                        .skip(6)
                        .aside(lab.scene().query().barred() != 0 ? Words.of("lab.barred") : Words.of("lab.hint")));
        column.add(hint);
        Runnable refresh = () -> {
            choosers.forEach((button, value) -> button.setText(Words.capitalised(value.get())));
            Stream.of(overlays, activities, List.of(addPane))
                    .flatMap(List::stream)
                    .forEach(UiAction::refresh);
        };
        lab.observe(refresh);
        lab.observe(ChangeDetector.whenChanged(
                () -> List.of(lab.scene().maze().teaches(), lab.scene().query().barred()), hint::repaint));
        refresh.run();
        JPanel card = Widgets.card("insets 8 10 6 4, fill", "", "");
        card.add(Widgets.scrolling(Widgets.narrow(column)), "grow, h 0, w 0");
        return card;
    }
}
