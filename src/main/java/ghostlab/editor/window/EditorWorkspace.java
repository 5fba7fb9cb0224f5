package ghostlab.editor.window;

import ghostlab.editor.Draft;
import ghostlab.editor.MazeReview;
import ghostlab.editor.PlanPainter;
import ghostlab.files.FileVersion;
import ghostlab.files.Names;
import ghostlab.kit.canvas.InteractiveCanvas;
import ghostlab.kit.shell.Document;
import ghostlab.kit.shell.Exports;
import ghostlab.kit.shell.Host;
import ghostlab.kit.shell.MazeMenu;
import ghostlab.kit.shell.Workspace;
import ghostlab.kit.task.Job;
import ghostlab.kit.task.LatestTaskRunner;
import ghostlab.kit.widget.Dialogs;
import ghostlab.kit.widget.Glyph;
import ghostlab.kit.widget.Menu;
import ghostlab.kit.widget.MenuEntry;
import ghostlab.kit.widget.Toolbar;
import ghostlab.kit.widget.UiAction;
import ghostlab.kit.widget.Widgets;
import ghostlab.kit.words.Words;
import ghostlab.maze.Grid;
import ghostlab.maze.Maze;
import ghostlab.maze.generate.MazeKind;
import ghostlab.problem.GridSearch;
import ghostlab.search.trace.Trace;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import javax.swing.JTextField;
import org.jspecify.annotations.Nullable;

/** Arranges the Maze editor. */
public final class EditorWorkspace implements Workspace {
    private final Host host;
    private final Draft draft = new Draft(MazeKind.PACMAN.generate(27, 21, 1), new LatestTaskRunner("editor"));
    private final JPanel view = Widgets.desk("insets 0, gap 0, wrap", "[grow,fill]", "");
    private final DraftBoard board = new DraftBoard(draft);
    private final PencilControls pencil = new PencilControls(draft);
    private final DraftPanel panel = new DraftPanel(draft);
    private final DraftFile file = new DraftFile(draft, panel, view);
    private final List<UiAction> boardActions = InteractiveCanvas.actions(() -> board);
    private final UiAction create = new UiAction("new-maze", this::create).keys("menu N");
    private final UiAction save = new UiAction("save-maze", file::save).keys("menu S");
    private final UiAction undo =
            new UiAction("undo", draft::undo).when(draft::canUndo).keys("menu Z");
    private final UiAction redo =
            new UiAction("redo", draft::redo).when(draft::canRedo).keys("menu Y", "menu shift Z");
    private final UiAction resize = new UiAction("resize", this::resize);
    private final UiAction generate = new UiAction("generate", this::generate).keys("G");
    private final UiAction play;
    private final UiAction search;
    private MazeKind lastKind = MazeKind.PACMAN;
    private long lastSeed = 1;

    public EditorWorkspace(Host host) {
        this.host = host;
        play = new UiAction("play-this", () -> host.play(file.maze())).keys("P");
        search = new UiAction("search-this", this::search).keys("S");
        JLabel fileName = Widgets.styled(Widgets.label(""), "quiet");
        Toolbar bar = new Toolbar();
        bar.essential(Widgets.styled(Widgets.button(play), "primary"), "").setIcon(Glyph.PLAY);
        Stream.of(search, save, undo, redo).forEach(action -> bar.essential(Widgets.button(action), ""));
        Stream.of(generate, resize, create).forEach(action -> bar.optional(Widgets.button(action), ""));
        bar.stretching(fileName, 60);
        bar.essential(Widgets.button(boardActions.get(1), Glyph.MINUS), "");
        bar.essential(Widgets.button(boardActions.get(0), Glyph.PLUS), "");
        JPanel middle = Widgets.desk("insets 6, gap 6, fill, nogrid", "", "");
        middle.add(pencil.column(), "w 208!, growy, h 0");
        middle.add(board, "grow, push, w 0, h 0");
        middle.add(panel.component(), "w 260!, growy, h 0");
        view.add(bar, "h 40!, w 0");
        view.add(middle, "pushy, growy, h 0, w 0");
        draft.observe(() -> {
            Stream.of(undo, redo).forEach(UiAction::refresh);
            FileVersion saved = draft.file();
            fileName.setText((saved == null ? "" : saved.path().getFileName() + "  ")
                    + (draft.isUnsaved() ? Words.of("editor.unsaved") : ""));
        });
    }

    public Draft draft() {
        return draft;
    }

    /** Takes a maze unless the user would rather keep this one, and says whether it did. Save writes to {@code from}. */
    public boolean open(Maze maze, @Nullable FileVersion from) {
        return file.open(maze, from);
    }

    private void search() {
        MazeReview review = draft.review();
        Trace path = review == null ? null : review.path();
        boolean current = path != null
                && GridSearch.of(path).query().grid().equals(file.maze().grid());
        host.search(
                file.maze(),
                current ? GridSearch.of(Objects.requireNonNull(path)).query() : null,
                null);
    }

    /** Asks for a size, with whatever else is on the form. */
    private void askSize(String titleKey, JPanel form, BiConsumer<Integer, Integer> accept) {
        Grid grid = file.maze().grid();
        JSpinner width = Widgets.row(form, Widgets.spinner("editor.width", grid.width(), 1, Grid.MAX_SIDE));
        JSpinner height = Widgets.row(form, Widgets.spinner("editor.height", grid.height(), 1, Grid.MAX_SIDE));
        Dialogs.form(view, titleKey, form, "ok", () -> accept.accept(Widgets.number(width), Widgets.number(height)));
    }

    private static JPanel form() {
        return Widgets.panel("insets 0, wrap 2, gapy 6", "[][220,fill]");
    }

    private void create() {
        askSize("action.new-maze", form(), (width, height) -> {
            Job.run(view, "job.generating", progress -> Draft.blank(width, height))
                    .ifPresent(made -> open(made, null));
        });
    }

    private void resize() {
        Maze old = draft.maze();
        askSize("action.resize", form(), (width, height) -> {
            Job.run(view, "job.generating", progress -> Draft.resized(old, width, height))
                    .ifPresent(draft::change);
        });
    }

    private void generate() {
        JPanel form = form();
        JComboBox<MazeKind> kind =
                Widgets.row(form, Widgets.combo("generate.kind", List.of(MazeKind.values()), Words::name));
        JTextField seed = Widgets.row(form, Widgets.named(new JTextField(Long.toString(lastSeed + 1)), "new.seed"));
        kind.setSelectedItem(lastKind);
        askSize("action.generate", form, (width, height) -> {
            lastKind = Widgets.chosen(kind);
            lastSeed = Names.parseSeed(seed.getText());
            Job.run(view, "job.generating", progress -> lastKind.generate(width, height, lastSeed))
                    .ifPresent(made -> open(made, null));
        });
    }

    @Override
    public JComponent view() {
        return view;
    }

    @Override
    public List<? extends MenuEntry> fileEntries() {
        return List.of(
                create,
                MazeMenu.of(() -> draft.maze().name(), maze -> open(maze, null)),
                save,
                new UiAction("save-maze-as", file::saveAs).keys("menu shift S"),
                MenuEntry.RULE,
                MenuEntry.group(Exports.actions(
                        view(), () -> draft.maze().name(), () -> List.of(PlanPainter.subject(draft.maze())))));
    }

    @Override
    public String manualPage() {
        return "workbench.md#maze-editor";
    }

    @Override
    public List<Menu> menus() {
        UiAction paste = new UiAction("paste-maze", host::paste).keys("menu V");
        Menu edit = Menu.of(
                "edit",
                undo,
                redo,
                paste,
                MenuEntry.RULE,
                resize,
                generate,
                panel.tunnels,
                MenuEntry.RULE,
                play,
                search);
        return List.of(edit, pencil.menu());
    }

    @Override
    public List<? extends MenuEntry> viewEntries() {
        return InteractiveCanvas.menu(boardActions);
    }

    @Override
    public List<Document<?>> documents() {
        return List.of(file.document);
    }
}
