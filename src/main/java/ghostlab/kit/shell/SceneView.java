package ghostlab.kit.shell;

import ghostlab.kit.board.AnswerLayer;
import ghostlab.kit.scene.Stage;
import ghostlab.kit.widget.MenuEntry;
import ghostlab.kit.widget.Toolbar;
import ghostlab.kit.widget.UiAction;
import ghostlab.maze.Tile;
import java.util.List;
import javax.swing.JComponent;

/** A scene's panels, as a lesson shows them. */
public interface SceneView {
    /** A lesson's question may take a click for itself, and says whether it did. */
    interface Answers {
        Answers NONE = new Answers() {};

        default boolean click(Tile tile) {
            return false;
        }

        /** The same for a tile or a node by its number. */
        default boolean clickPlace(int place) {
            return false;
        }
    }

    JComponent component();

    void addTo(Toolbar bar);

    /** Arranges the panels as a stage asks. A new stage is shown whole again. */
    void arrange(Stage stage, boolean isNew);

    /** What a mark belongs to, and goes away with. */
    Object moment();

    /** Marks an answer on a maze, or a wrong one on a graph. With no place that is -1. */
    default void mark(List<AnswerLayer.Mark> tiles, int wrongPlace) {}

    /** What can be done with the scene. */
    List<? extends MenuEntry> entries();

    List<? extends MenuEntry> viewEntries();

    /** Actions that have keys but no place in a menu. */
    default List<UiAction> keyActions() {
        return List.of();
    }
}
