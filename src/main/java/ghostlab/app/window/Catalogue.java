package ghostlab.app.window;

import ghostlab.app.Features;
import ghostlab.app.find.Suggestion;
import ghostlab.app.find.window.Finder;
import ghostlab.app.manual.Manual;
import ghostlab.graph.io.GraphReader;
import ghostlab.graph.io.TreeReader;
import ghostlab.kit.lab.LabKind;
import ghostlab.kit.shell.Workspace;
import ghostlab.kit.widget.Menu;
import ghostlab.kit.widget.MenuEntry;
import ghostlab.kit.widget.Theme;
import ghostlab.kit.widget.UiAction;
import ghostlab.kit.words.Words;
import ghostlab.lab.paths.model.PathScene;
import ghostlab.lab.trees.model.TreeScene;
import ghostlab.lesson.format.Lessons;
import ghostlab.maze.io.MazeReader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JFrame;

/** Lists for the finder all that the window can do or open. */
final class Catalogue {
    private final Workspaces workspaces;
    private final List<Suggestion> bundled = new ArrayList<>();

    /** The names of each kind of bundled thing. Many menus offer them, and the finder lists them once. */
    private final List<List<String>> kinds = new ArrayList<>();

    Catalogue(Workspaces workspaces, FileOpener opener, Consumer<String> manual) {
        this.workspaces = workspaces;
        addKind(workspaces.actions().stream().map(action -> suggestion(action, Words.of("menu.workspace"), () -> {})));
        addKind(Features.LABS.stream()
                .map(lab -> Suggestion.toOpen(nameOf(lab), Words.of("lab.list"), () -> workspaces.show(lab))));
        for (Lessons.Track track : Lessons.TRACKS) {
            addKind(track.names().stream()
                    .map(name -> Suggestion.toOpen(
                            Lessons.bundled(name).title(),
                            Words.of("find.path", Words.of("menu.lesson"), track.title()),
                            () -> workspaces.lessons().open(name))));
        }
        addNamed("menu.maze", MazeReader.bundledNames(), opener::open);
        addNamed(
                "menu.graph",
                GraphReader.bundledNames(),
                name -> workspaces
                        .lab()
                        .openBoard(PathScene.of(GraphReader.bundled(name).toDraw(note -> {})), null));
        addNamed(
                "find.tree",
                TreeReader.bundledNames(),
                name -> workspaces.trees().openBoard(TreeScene.bundled(name)));
        addKind(Manual.PAGES.stream()
                .map(page -> Suggestion.toOpen(
                        Manual.title(page), Words.of("action.manual"), () -> manual.accept(page + ".md"))));
    }

    private static String nameOf(LabKind<?> lab) {
        return Words.of("action.lab-" + lab.id());
    }

    private void addNamed(String kindKey, List<String> names, Consumer<String> open) {
        addKind(names.stream()
                .map(name -> Suggestion.toOpen(
                        Words.capitalised(name.replace('-', ' ')), Words.of(kindKey), () -> open.accept(name))));
    }

    private void addKind(Stream<Suggestion> suggestions) {
        List<Suggestion> kind = suggestions.toList();
        bundled.addAll(kind);
        kinds.add(kind.stream().map(Suggestion::name).toList());
    }

    /** Opens the finder on the menus that are showing, and does what is chosen. */
    void find(JFrame frame, List<Menu> menus) {
        List<Suggestion> first = new ArrayList<>(commands(menus, "", () -> {}).toList());
        first.addAll(bundled);
        List<Supplier<List<Suggestion>>> later = new ArrayList<>();
        for (Workspaces.Tab tab : Workspaces.Tab.values()) {
            boolean isLab = tab == Workspaces.Tab.LAB;
            for (LabKind<?> lab : isLab ? Features.LABS : Features.LABS.subList(0, 1)) {
                if (!workspaces.isBuilt(tab, lab)) {
                    later.add(() -> elsewhere(tab, lab));
                } else if (!workspaces.get(tab, lab).equals(workspaces.current())) {
                    first.addAll(elsewhere(tab, lab));
                }
            }
        }
        new Finder(frame, first, later.iterator())
                .ask()
                .ifPresent(suggestion -> suggestion.work().run());
    }

    /** The commands of a workspace that is not showing. Each shows it first. */
    private List<Suggestion> elsewhere(Workspaces.Tab tab, LabKind<?> lab) {
        Workspace workspace = workspaces.get(tab, lab);
        // It may only now have been built, and must know for which look.
        Theme.restyle(workspace.view());
        List<Menu> menus = new ArrayList<>(workspace.menus());
        menus.add(new Menu(Words.of("menu.file"), workspace::fileEntries));
        menus.add(new Menu(Words.of("menu.view"), workspace::viewEntries));
        return (tab == Workspaces.Tab.LAB
                        ? commands(menus, nameOf(lab), () -> workspaces.show(lab))
                        : commands(
                                menus, workspaces.actions().get(tab.ordinal()).name(), () -> workspaces.show(tab)))
                .toList();
    }

    private Stream<Suggestion> commands(List<? extends MenuEntry> entries, String where, Runnable before) {
        List<MenuEntry> lines = Menu.lines(entries).toList();
        List<String> names = lines.stream()
                .map(line -> line instanceof UiAction action ? action.name() : "")
                .toList();
        List<String> listed =
                kinds.stream().filter(names::containsAll).flatMap(List::stream).toList();
        return lines.stream().flatMap(line -> {
            if (line instanceof Menu menu) {
                return commands(
                        menu.entries().get(),
                        where.isEmpty() ? menu.title() : Words.of("find.path", where, menu.title()),
                        before);
            }
            return line instanceof UiAction action
                            && !listed.contains(action.name())
                            && !action.id().equals("find")
                    ? Stream.of(suggestion(action, where, before))
                    : Stream.empty();
        });
    }

    private static Suggestion suggestion(UiAction action, String where, Runnable before) {
        action.refresh();
        return new Suggestion(
                action.name().replace("…", ""),
                where,
                action.keyText(),
                Boolean.TRUE.equals(action.getValue(javax.swing.Action.SELECTED_KEY)),
                action.isEnabled(),
                () -> {
                    before.run();
                    action.perform();
                });
    }
}
