package ghostlab.editor.window;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import ghostlab.editor.Draft;
import ghostlab.files.FileKind;
import ghostlab.files.FileVersion;
import ghostlab.files.TextFiles;
import ghostlab.kit.shell.Document;
import ghostlab.kit.task.FileDialogs;
import ghostlab.kit.task.Job;
import ghostlab.kit.widget.Dialogs;
import ghostlab.kit.words.Words;
import ghostlab.maze.Maze;
import ghostlab.maze.io.MazeText;
import ghostlab.maze.io.MazeWriter;
import java.nio.file.Path;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/** Opens and saves the editor's maze. */
final class DraftFile {
    /** A recovery copy: the maze, and the file that it came from. */
    record Copy(
            MazeText maze,
            @JsonSetter(nulls = Nulls.SET) @Nullable FileVersion file) {}

    final Document<Copy> document;

    private final Draft draft;
    private final DraftPanel panel;
    private final JComponent view;

    DraftFile(Draft draft, DraftPanel panel, JComponent view) {
        this.draft = draft;
        this.panel = panel;
        this.view = view;
        document = new Document<>(
                "maze",
                Copy.class,
                () -> draft.isSaved(panel.typed()) ? null : new Copy(new MazeText(panel.typed()), draft.file()),
                this::save,
                copy -> {
                    draft.open(copy.maze().maze(), copy.file());
                    draft.markUnsaved();
                });
    }

    /** The maze with whatever was being typed or drawn taken in. */
    Maze maze() {
        panel.commit();
        return draft.maze();
    }

    boolean open(Maze maze, @Nullable FileVersion file) {
        panel.commit();
        if (!document.mayDiscard(view)) {
            return false;
        }
        draft.open(maze, file);
        return true;
    }

    boolean save() {
        FileVersion file = draft.file();
        if (file == null) {
            return saveAs();
        }
        if (!file.hasChanged()) {
            return saveTo(file.path());
        }
        JComponent question =
                Dialogs.text(Words.of("changed.question", file.path().getFileName()));
        return switch (Dialogs.ask(view, "changed.title", question, "action.save-maze-as", "replace.yes", "cancel")) {
            case "action.save-maze-as" -> saveAs();
            case "replace.yes" -> saveTo(file.path());
            default -> false;
        };
    }

    boolean saveAs() {
        return FileDialogs.chooseToSave(view, "action.save-maze-as", maze().name(), FileKind.MAZE.extension)
                .filter(this::saveTo)
                .isPresent();
    }

    private boolean saveTo(Path file) {
        Maze maze = maze();
        boolean saved = Job.perform(view, "job.saving", progress -> TextFiles.save(file, MazeWriter.write(maze)));
        if (saved) {
            draft.savedAs(maze, FileVersion.of(file));
        }
        return saved;
    }
}
