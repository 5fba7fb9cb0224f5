package ghostlab.kit.shell;

import ghostlab.lab.paths.model.PathScene;
import ghostlab.lab.trees.model.TreeScene;
import ghostlab.maze.Maze;
import ghostlab.replay.Timeline;
import javax.swing.JFrame;

/** What a workspace can ask of the window that it is in. */
public interface Host {
    JFrame frame();

    Settings settings();

    /** Shows a passing message that needs no answer. */
    void say(String message);

    /** Starts a game on a maze in the Play workspace. */
    void play(Maze maze);

    /** Opens a recorded game in the Play workspace. */
    void debug(Timeline timeline);

    /** Opens a query in the Search lab. */
    void search(PathScene scene);

    /** Opens a game tree there. */
    void lookAhead(TreeScene scene);

    /** Turns the lab to its game trees, or back to its paths. */
    void showTrees(boolean trees);

    /** Opens a maze in the Maze editor. */
    void edit(Maze maze);

    /** Opens the clipboard's text as a maze, in the editor or the lab. */
    void paste();
}
