package ghostlab.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlab.editor.Draft;
import ghostlab.maze.Maze;
import ghostlab.play.session.PlaySession;
import ghostlab.replay.Timeline;
import java.awt.Window;
import org.jspecify.annotations.Nullable;

/** Fails if a game or a maze with unsaved changes is dropped without the user being asked. Call it on the event thread. */
final class UnsavedWork {
    private final Workspaces workspaces;
    private final PlaySession session;
    private @Nullable Draft draft;
    private @Nullable Timeline game;
    private @Nullable Maze maze;
    private boolean asked;

    UnsavedWork(Workspaces workspaces, PlaySession session) {
        this.workspaces = workspaces;
        this.session = session;
    }

    void saw(Window dialog) {
        asked |= "unsaved.title".equals(dialog.getName());
    }

    /** Compares with the last time that no dialog was open. */
    void check() {
        if (game != null && !asked) {
            assertThat(session.timeline()).as("the unsaved game").isSameAs(game);
        }
        if (maze != null && draft != null && !asked && !draft.canUndo() && !draft.canRedo()) {
            assertThat(draft.maze()).as("the unsaved maze").isEqualTo(maze);
        }
        draft = workspaces.tab() == Workspaces.Tab.EDITOR ? workspaces.editor().draft() : draft;
        game = session.game().hasUnsavedWork() ? session.timeline() : null;
        maze = draft != null && draft.isUnsaved() ? draft.maze() : null;
        asked = false;
    }
}
