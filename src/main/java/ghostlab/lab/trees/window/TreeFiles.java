package ghostlab.lab.trees.window;

import ghostlab.adversarial.GameSearch;
import ghostlab.adversarial.GameTree;
import ghostlab.adversarial.LeafRow;
import ghostlab.files.FileKind;
import ghostlab.files.Names;
import ghostlab.files.TextFiles;
import ghostlab.graph.io.TreeReader;
import ghostlab.graph.io.TreeWriter;
import ghostlab.kit.shell.Document;
import ghostlab.kit.shell.MazeMenu;
import ghostlab.kit.task.FileDialogs;
import ghostlab.kit.task.Job;
import ghostlab.kit.widget.Dialogs;
import ghostlab.kit.widget.Menu;
import ghostlab.kit.widget.MenuEntry;
import ghostlab.kit.widget.UiAction;
import ghostlab.kit.widget.Widgets;
import ghostlab.kit.words.Words;
import ghostlab.lab.trees.model.TreeExercise;
import ghostlab.lab.trees.model.TreeResults;
import ghostlab.lab.trees.model.TreeScene;
import ghostlab.lab.trees.model.TreeSession;
import ghostlab.lab.trees.paint.TreeSheets;
import java.awt.Component;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JPanel;
import javax.swing.JTextField;
import org.jspecify.annotations.Nullable;

/** Opens, types and saves game trees, and sees that one that was typed is not lost. */
final class TreeFiles {
    /** A recovery copy of a tree that no file holds. */
    record Copy(String dot) {}

    private final TreeSession lab;
    private final Component parent;
    private final Document<Copy> document;
    private @Nullable GameTree unsaved;
    private String typed = TreeSession.FIRST_LEAVES;

    TreeFiles(TreeSession lab, Component parent) {
        this.lab = lab;
        this.parent = parent;
        document = new Document<>(
                "tree",
                Copy.class,
                () -> unsaved == null ? null : new Copy(TreeWriter.write(unsaved)),
                this::save,
                copy -> openUnsaved(TreeReader.parse(Words.of("trees.typed"), copy.dot())));
    }

    Document<Copy> document() {
        return document;
    }

    /** Shows a scene, unless the user would rather keep a tree that was typed. */
    boolean open(TreeScene scene) {
        Optional<TreeResults> results = search(scene).filter(any -> document.mayDiscard(parent));
        results.ifPresent(searched -> {
            unsaved = null;
            lab.open(searched);
        });
        return results.isPresent();
    }

    private Optional<TreeResults> search(TreeScene scene) {
        return Job.run(parent, Words.of("job.opening"), progress -> TreeResults.of(scene));
    }

    private TreeScene withOurPanes(TreeScene scene) {
        return scene.with(lab.scene().methods()).cuttingOnEquality(lab.scene().cutsOnEquality());
    }

    /** The same, keeping the panes and the rule for cuts. */
    boolean openBoard(TreeScene scene) {
        return open(withOurPanes(scene));
    }

    void openUnsaved(GameTree tree) {
        if (openBoard(TreeScene.of(Words.of("trees.typed"), tree))) {
            unsaved = tree;
        }
    }

    /** The form opens on what was last typed, so typing again is editing, and asks nothing. */
    private void type() {
        JPanel form = Widgets.panel("insets 0, wrap, gapy 6", "[fill]");
        form.add(Dialogs.text(Words.of("trees.leaves.how")));
        JTextField leaves = Widgets.named(new JTextField(typed), "trees.leaves");
        leaves.selectAll();
        form.add(leaves, "w 0");
        Dialogs.form(parent, "trees.leaves", form, "ok", () -> {
            GameTree tree = LeafRow.parse(leaves.getText());
            unsaved = LeafRow.parse(typed).equals(unsaved) ? null : unsaved;
            typed = leaves.getText();
            openUnsaved(tree);
        });
    }

    UiAction typeAction() {
        return new UiAction("type-leaves", this::type).keys("menu N");
    }

    UiAction saveAction() {
        return new UiAction("save-tree", this::save)
                .keys("menu S")
                .when(() -> lab.scene().game() instanceof GameTree);
    }

    private boolean save() {
        boolean saved = lab.scene().game() instanceof GameTree tree
                && FileDialogs.save(
                        parent,
                        "action.save-tree",
                        lab.scene().name(),
                        FileKind.GRAPH.extension,
                        (file, progress) -> TextFiles.save(file, TreeWriter.write(tree)));
        unsaved = saved ? null : unsaved;
        return saved;
    }

    /** The bundled trees, and then the mazes. */
    Menu bundled() {
        Menu trees = Menu.choice(
                "",
                TreeReader::bundledNames,
                name -> Words.capitalised(name.replace('-', ' ')),
                name -> lab.scene().name().equalsIgnoreCase(name.replace('-', ' ')),
                name -> openBoard(TreeScene.bundled(name)));
        return new Menu(
                Words.of("trees.problem"),
                () -> Stream.concat(
                                trees.entries().get().stream(),
                                Stream.of(
                                        MenuEntry.RULE,
                                        MazeMenu.of(() -> lab.scene().name(), maze -> openBoard(TreeScene.of(maze)))))
                        .toList());
    }

    Menu printMenu(boolean key) {
        return new Menu(
                Words.of(key ? "action.print-tree-key" : "action.print-tree"),
                () -> Stream.of(GameSearch.values())
                        .map(method -> new UiAction(
                                "print-" + Names.of(method),
                                Words.about("trees.method", method) + "…",
                                () -> print(method, key)))
                        .toList());
    }

    private void print(GameSearch method, boolean key) {
        TreeResults results = lab.results();
        TreeExercise.requireSmall(results.tree());
        FileDialogs.save(
                parent,
                key ? "action.print-tree-key" : "action.print-tree",
                lab.scene().name() + (key ? " key" : " worksheet"),
                ".html",
                (file, progress) -> TextFiles.save(file, TreeSheets.worksheet(results, method, key)));
    }
}
