package ghostlab.ui.play;

import ghostlab.explain.Words;
import ghostlab.game.Ticks;
import ghostlab.lesson.StepWriter;
import ghostlab.render.Film;
import ghostlab.render.Films;
import ghostlab.render.Look;
import ghostlab.render.Stills;
import ghostlab.replay.Playback;
import ghostlab.replay.Replay;
import ghostlab.scene.Scene;
import ghostlab.ui.kit.BoardCanvas;
import ghostlab.ui.kit.Dialogs;
import ghostlab.ui.kit.Document;
import ghostlab.ui.kit.Exports;
import ghostlab.ui.kit.Glyph;
import ghostlab.ui.kit.Host;
import ghostlab.ui.kit.Menu;
import ghostlab.ui.kit.MenuEntry;
import ghostlab.ui.kit.Theme;
import ghostlab.ui.kit.Toolbar;
import ghostlab.ui.kit.Verb;
import ghostlab.ui.kit.Widgets;
import ghostlab.ui.kit.Workspace;
import ghostlab.ui.sound.Soundtrack;
import ghostlab.workbench.Workbench;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import org.jspecify.annotations.Nullable;

/** Arranges the Play workspace. */
public final class PlayWorkspace implements Workspace {
    private final Host host;
    private final Workbench bench;
    private final JPanel view = Widgets.desk("insets 0, gap 0, wrap", "[grow,fill]", "");
    private final TransportControls transport;
    private final SceneControls scene;
    private final GameBoard board;
    private final InspectorPanel inspector;
    private final TimelinePanel timeline;
    private final ScoreDialogs scores;
    private final Soundtrack soundtrack;
    private final GameMenus menus;
    private final List<Verb> boardVerbs;
    private final Map<JComponent, Verb> panels = new LinkedHashMap<>();
    private final Set<JComponent> collapsed = new HashSet<>();
    private final JComponent cards;
    private final PlayFiles files;
    private @Nullable Look arrangedFor;

    public PlayWorkspace(Host host, Workbench bench) {
        this.host = host;
        this.bench = bench;
        transport = new TransportControls(bench);
        scene = new SceneControls(bench);
        board = new GameBoard(bench, host, tile -> false);
        boardVerbs = BoardCanvas.verbs(() -> board);
        inspector = new InspectorPanel(bench, host);
        timeline = new TimelinePanel(bench);
        scores = new ScoreDialogs(host);
        soundtrack = new Soundtrack(bench, () -> host.settings().preferences().muted());
        files = new PlayFiles(host, bench);
        menus = new GameMenus(bench, host, files, scores);
        cards = scene.column();
        collapsible(cards, "cards", "F2");
        collapsible(inspector.component(), "inspector", "F3");
        collapsible(timeline, "timeline", "F4");
        JPanel middle = Widgets.desk("insets 6, gap 6, fill, nogrid", "", "");
        middle.add(cards, "w 218!, growy, h 0");
        middle.add(board, "grow, push, w 0, h 0");
        middle.add(inspector.component(), "w 340:36%:520, growy, h 0");
        view.add(toolbar(), "h 40!, w 0");
        view.add(middle, "pushy, growy, h 0, w 0");
        view.add(timeline, "h 104!");
    }

    private void collapsible(JComponent panel, String id, String key) {
        panels.put(
                panel,
                Verb.toggle("show-" + id, panel::isVisible, shown -> {
                            panel.setVisible(shown);
                            if (!Theme.look().projector() && !collapsed.remove(panel)) {
                                collapsed.add(panel);
                            }
                        })
                        .keys(key));
    }

    private Toolbar toolbar() {
        Toolbar bar = new Toolbar();
        transport.addTo(bar);
        bar.essential(Widgets.button(menus.restart, Glyph.RESTART), "");
        bar.gap();
        menus.addTo(bar);
        JPanel zoom = Widgets.panel("insets 0, gap 0", "");
        zoom.add(Widgets.button(boardVerbs.get(1), Glyph.MINUS));
        zoom.add(Widgets.button(boardVerbs.get(0), Glyph.PLUS));
        List<Glyph> glyphs = List.of(Glyph.LEFT_PANEL, Glyph.RIGHT_PANEL, Glyph.BOTTOM_PANEL);
        List<Verb> verbs = List.copyOf(panels.values());
        Stream.of(0, 2, 1).forEach(panel -> zoom.add(Widgets.button(verbs.get(panel), glyphs.get(panel))));
        bar.essential(zoom, "");
        return bar;
    }

    public PlayFiles files() {
        return files;
    }

    public Workbench bench() {
        return bench;
    }

    @Override
    public JComponent view() {
        return view;
    }

    @Override
    public List<? extends MenuEntry> fileEntries() {
        List<MenuEntry> entries =
                new ArrayList<>(List.of(new Verb("save-replay", files::saveReplay).keys("menu S"), MenuEntry.RULE));
        entries.addAll(Exports.verbs(
                view, files::gameName, () -> Stills.of(bench.picture().withStatus(""), Theme.palette())));
        entries.addAll(List.of(
                new Verb("export-play-gif", this::exportPlay),
                new Verb(
                                "export-search-gif",
                                () -> Exports.saveGif(
                                        view,
                                        files.gameName(),
                                        Films.of(bench.inspector().race(), Theme.palette())))
                        .when(() -> bench.inspector().step() != null),
                new Verb("copy-step", () -> Exports.copy(host, StepWriter.of(bench.state(), bench.scene())))));
        return entries;
    }

    private void exportPlay() {
        bench.transport().pause();
        int now = bench.timeline().tick();
        int end = bench.timeline().branch().end();
        JPanel form = Widgets.panel("insets 0, wrap 2, gapy 6", "[][160,fill]");
        JSpinner first =
                Widgets.row(form, Widgets.spinner("export.first", Math.max(0, now - 5 * Ticks.PER_SECOND), 0, end));
        JSpinner last = Widgets.row(form, Widgets.spinner("export.last", now, 0, end));
        Dialogs.form(view, "export.gif", form, "ok", () -> {
            Workbench own = new Workbench(bench.state().setup());
            Film film = Films.of(own, Widgets.number(first), Widgets.number(last), Theme.palette());
            Replay replay = Replay.of(bench.timeline());
            Scene shown = bench.scene();
            Dialogs.save(view, "export.gif", files.gameName(), ".gif", (file, progress) -> {
                own.open(Playback.play(file.toString(), replay, true, progress), 0);
                own.show(shown);
                film.saveGif(file, progress);
            });
        });
    }

    @Override
    public List<Menu> menus() {
        List<MenuEntry> time = new ArrayList<>(transport.entries());
        time.addAll(List.of(
                MenuEntry.RULE, inspector.whyDeath(), inspector.addBookmarkVerb(), menus.branches(), MenuEntry.RULE));
        time.addAll(timeline.verbs());
        return List.of(
                menus.game(),
                new Menu(Words.of("menu.time"), () -> time),
                menus.ghosts(scene.selections(), inspector.toLab()));
    }

    @Override
    public List<? extends MenuEntry> viewEntries() {
        List<MenuEntry> entries = new ArrayList<>(
                List.of(scene.overlayMenu(), new Menu(Words.of("inspector"), inspector::tabVerbs), MenuEntry.RULE));
        entries.addAll(panels.values());
        entries.addAll(List.of(inspector.chartVerb(), MenuEntry.RULE, board.follow()));
        entries.addAll(BoardCanvas.menu(boardVerbs));
        return entries;
    }

    @Override
    public List<Verb> keyVerbs() {
        return transport.steering();
    }

    @Override
    public void frame(int frames) {
        if (!Theme.look().equals(arrangedFor)) {
            arrangedFor = Theme.look();
            // A projector shows the board and one panel.
            panels.keySet()
                    .forEach(panel -> panel.setVisible(
                            Theme.look().projector() ? panel == inspector.component() : !collapsed.contains(panel)));
            bench.show(bench.scene());
        }
        bench.transport().elapse(frames);
        soundtrack.update();
        files.frame();
        if (bench.claimRankedResult()) {
            scores.offer(bench.state().copy());
        }
    }

    @Override
    public void rest() {
        soundtrack.silence();
        if (bench.isByHand() && !bench.transport().isPaused() && bench.state().tick() > 0) {
            bench.transport().pause();
        }
    }

    @Override
    public List<Document<?>> documents() {
        return files.documents();
    }
}
