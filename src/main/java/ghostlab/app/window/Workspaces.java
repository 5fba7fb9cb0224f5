package ghostlab.app.window;

import ghostlab.editor.window.EditorWorkspace;
import ghostlab.experiment.window.ExperimentsWorkspace;
import ghostlab.files.Names;
import ghostlab.kit.shell.Document;
import ghostlab.kit.shell.Host;
import ghostlab.kit.shell.Workspace;
import ghostlab.kit.widget.Dialogs;
import ghostlab.kit.widget.UiAction;
import ghostlab.lab.paths.window.PathWorkspace;
import ghostlab.lab.trees.window.TreeWorkspace;
import ghostlab.lesson.window.LessonsWorkspace;
import ghostlab.play.session.PlaySession;
import ghostlab.play.window.PlayWorkspace;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The workspaces, each built when it is first wanted, and which of them is showing. */
public final class Workspaces {
    public enum Tab {
        PLAY,
        LAB,
        /** The lab's other half, which shares its tab. */
        TREES,
        EXPERIMENTS,
        EDITOR,
        LESSONS
    }

    private final Host host;
    private final PlaySession session;
    private final Runnable switched;
    private final Map<Tab, Workspace> built = new EnumMap<>(Tab.class);
    private final List<UiAction> actions;
    private Tab current = Tab.PLAY;
    private Tab labHalf = Tab.LAB;

    Workspaces(Host host, PlaySession session, Runnable switched) {
        this.host = host;
        this.session = session;
        this.switched = switched;
        List<Tab> tabs = Stream.of(Tab.values()).filter(tab -> tab != Tab.TREES).toList();
        actions = tabs.stream()
                .map(tab -> new UiAction("workspace-" + Names.of(tab), () -> show(tab == Tab.LAB ? labHalf : tab))
                        .tickedWhen(() -> current == (tab == Tab.LAB ? labHalf : tab))
                        .keys("menu " + (tabs.indexOf(tab) + 1)))
                .toList();
    }

    List<UiAction> actions() {
        return actions;
    }

    public Workspace current() {
        return built.computeIfAbsent(current, tab -> switch (tab) {
            case PLAY -> new PlayWorkspace(host, session);
            case LAB -> new PathWorkspace(host);
            case TREES -> new TreeWorkspace(host);
            case EXPERIMENTS -> new ExperimentsWorkspace(host, session);
            case EDITOR -> new EditorWorkspace(host);
            case LESSONS -> new LessonsWorkspace(host);
        });
    }

    public Workspace show(Tab tab) {
        if (tab != current) {
            current().rest();
            current = tab;
            labHalf = tab == Tab.LAB || tab == Tab.TREES ? tab : labHalf;
            switched.run();
        }
        return current();
    }

    public PlayWorkspace play() {
        return (PlayWorkspace) show(Tab.PLAY);
    }

    public PathWorkspace lab() {
        return (PathWorkspace) show(Tab.LAB);
    }

    public TreeWorkspace trees() {
        return (TreeWorkspace) show(Tab.TREES);
    }

    public ExperimentsWorkspace experiments() {
        return (ExperimentsWorkspace) show(Tab.EXPERIMENTS);
    }

    public EditorWorkspace editor() {
        return (EditorWorkspace) show(Tab.EDITOR);
    }

    public LessonsWorkspace lessons() {
        return (LessonsWorkspace) show(Tab.LESSONS);
    }

    public Tab tab() {
        return current;
    }

    /** Every document, under its tab's name and its own: {@code editor.maze}. */
    Map<String, Document<?>> documents() {
        Map<String, Document<?>> documents = new LinkedHashMap<>();
        built.forEach((tab, workspace) -> workspace
                .documents()
                .forEach(document -> documents.put(Names.of(tab) + "." + document.name(), document)));
        return documents;
    }

    /** Shows the workspace of a document that {@link #documents} would list under this name. */
    Optional<Document<?>> showDocument(String name) {
        Stream.of(Tab.values())
                .filter(tab -> name.startsWith(Names.of(tab) + "."))
                .forEach(this::show);
        return Optional.ofNullable(documents().get(name));
    }

    /** Asks about each unsaved document with its workspace on show, and says whether to go ahead. */
    boolean mayCloseAll() {
        return documents().entrySet().stream()
                .filter(entry -> entry.getValue().isUnsaved())
                .allMatch(entry -> showDocument(entry.getKey()).orElseThrow().mayDiscard(host.frame()));
    }

    /** Pauses the game, so that an error in it is not met again on the next frame. It is then worth saving. */
    void stopEverything() {
        session.playhead().pause();
        session.game().setUnsaved(true);
        current().rest();
    }

    /** After an unexpected error, offers all unsaved work to be saved. */
    void rescue() {
        documents().values().stream()
                .filter(Document::isUnsaved)
                .forEach(document -> Dialogs.guard(document::offerToSave));
    }
}
