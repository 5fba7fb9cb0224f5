package ghostlab.ui.editor;

import ghostlab.explain.Words;
import ghostlab.files.FileVersion;
import ghostlab.files.Names;
import ghostlab.maze.Grid;
import ghostlab.maze.Maze;
import ghostlab.maze.generate.MazeKind;
import ghostlab.scene.LabScene;
import ghostlab.search.Moves;
import ghostlab.search.Trace;
import ghostlab.ui.kit.Background;
import ghostlab.ui.kit.BoardCanvas;
import ghostlab.ui.kit.Dialogs;
import ghostlab.ui.kit.Document;
import ghostlab.ui.kit.Glyph;
import ghostlab.ui.kit.Host;
import ghostlab.ui.kit.Job;
import ghostlab.ui.kit.MazeMenu;
import ghostlab.ui.kit.Menu;
import ghostlab.ui.kit.MenuEntry;
import ghostlab.ui.kit.Toolbar;
import ghostlab.ui.kit.Verb;
import ghostlab.ui.kit.Widgets;
import ghostlab.ui.kit.Workspace;
import ghostlab.workbench.Draft;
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
    private final Draft draft = new Draft(MazeKind.PACMAN.generate(27, 21, 1), new Background("editor"));
    private final JPanel view = Widgets.desk("insets 0, gap 0, wrap", "[grow,fill]", "");
    private final DraftBoard board = new DraftBoard(draft);
    private final PencilControls pencil = new PencilControls(draft);
    private final DraftPanel panel = new DraftPanel(draft);
    private final DraftFile file = new DraftFile(draft, panel, view);
    private final List<Verb> boardVerbs = BoardCanvas.verbs(() -> board);
    private final Verb create = new Verb("new-maze", this::create).keys("menu N");
    private final Verb save = new Verb("save-maze", file::save).keys("menu S");
    private final Verb undo = new Verb("undo", draft::undo).when(draft::canUndo).keys("menu Z");
    private final Verb redo = new Verb("redo", draft::redo).when(draft::canRedo).keys("menu Y", "menu shift Z");
    private final Verb resize = new Verb("resize", this::resize);
    private final Verb generate = new Verb("generate", this::generate).keys("G");
    private final Verb play;
    private final Verb search;
    private MazeKind lastKind = MazeKind.PACMAN;
    private long lastSeed = 1;

    public EditorWorkspace(Host host) {
        this.host = host;
        play = new Verb("play-this", () -> host.play(maze())).keys("P");
        search = new Verb("search-this", this::search).keys("S");
        JLabel fileName = Widgets.styled(Widgets.label(""), "quiet");
        Toolbar bar = new Toolbar();
        bar.essential(Widgets.styled(Widgets.button(play), "primary"), "").setIcon(Glyph.PLAY);
        Stream.of(search, save, undo, redo).forEach(verb -> bar.essential(Widgets.button(verb), ""));
        Stream.of(generate, resize, create).forEach(verb -> bar.optional(Widgets.button(verb), ""));
        bar.stretching(fileName, 60);
        bar.essential(Widgets.button(boardVerbs.get(1), Glyph.MINUS), "");
        bar.essential(Widgets.button(boardVerbs.get(0), Glyph.PLUS), "");
        JPanel middle = Widgets.desk("insets 6, gap 6, fill, nogrid", "", "");
        middle.add(pencil.column(), "w 208!, growy, h 0");
        middle.add(board, "grow, push, w 0, h 0");
        middle.add(panel.component(), "w 260!, growy, h 0");
        view.add(bar, "h 40!, w 0");
        view.add(middle, "pushy, growy, h 0, w 0");
        draft.observe(() -> {
            Stream.of(undo, redo).forEach(Verb::refresh);
            FileVersion saved = draft.file();
            fileName.setText((saved == null ? "" : saved.path().getFileName() + "  ")
                    + (draft.isUnsaved() ? Words.of("editor.unsaved") : ""));
        });
    }

    public Draft draft() {
        return draft;
    }

    private Maze maze() {
        return file.maze();
    }

    /** Takes a maze unless the user would rather keep this one, and says whether it did. Save writes to {@code from}. */
    public boolean open(Maze maze, @Nullable FileVersion from) {
        return file.open(maze, from);
    }

    private void search() {
        Draft.Review review = draft.review();
        Trace path = review == null ? null : review.path();
        boolean current = path != null && path.query().grid().equals(maze().grid());
        host.search(
                current
                        ? LabScene.of(maze(), Objects.requireNonNull(path).query(), null)
                        : LabScene.of(maze(), Moves.FOUR));
    }

    /** Asks for a size, with whatever else is on the form. */
    private void askSize(String titleKey, JPanel form, BiConsumer<Integer, Integer> accept) {
        JSpinner width =
                Widgets.row(form, Widgets.spinner("editor.width", maze().grid().width(), 1, Grid.MAX_SIDE));
        JSpinner height =
                Widgets.row(form, Widgets.spinner("editor.height", maze().grid().height(), 1, Grid.MAX_SIDE));
        Dialogs.form(view, titleKey, form, "ok", () -> accept.accept(Widgets.number(width), Widgets.number(height)));
    }

    private static JPanel form() {
        return Widgets.panel("insets 0, wrap 2, gapy 6", "[][220,fill]");
    }

    private void create() {
        askSize("verb.new-maze", form(), (width, height) -> open(Draft.blank(width, height), null));
    }

    private void resize() {
        askSize("verb.resize", form(), draft::resize);
    }

    private void generate() {
        JPanel form = form();
        JComboBox<MazeKind> kind =
                Widgets.row(form, Widgets.combo("generate.kind", List.of(MazeKind.values()), Words::name));
        JTextField seed = Widgets.row(form, Widgets.named(new JTextField(Long.toString(lastSeed + 1)), "new.seed"));
        kind.setSelectedItem(lastKind);
        askSize("verb.generate", form, (width, height) -> {
            lastKind = Widgets.chosen(kind);
            lastSeed = Names.parseSeed(seed.getText());
            Job.run(view, Words.of("job.generating"), progress -> lastKind.generate(width, height, lastSeed))
                    .ifPresent(draft::change);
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
                MazeMenu.of(draft::maze, maze -> open(maze, null)),
                save,
                new Verb("save-maze-as", file::saveAs).keys("menu shift S"));
    }

    @Override
    public List<Menu> menus() {
        return List.of(
                Menu.of(
                        "edit",
                        undo,
                        redo,
                        new Verb("paste-maze", host::paste).keys("menu V"),
                        MenuEntry.RULE,
                        resize,
                        generate,
                        panel.tunnels(),
                        MenuEntry.RULE,
                        play,
                        search),
                pencil.menu());
    }

    @Override
    public List<? extends MenuEntry> viewEntries() {
        return BoardCanvas.menu(boardVerbs);
    }

    @Override
    public List<Document<?>> documents() {
        return List.of(file.document);
    }
}
