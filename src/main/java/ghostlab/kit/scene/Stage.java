package ghostlab.kit.scene;

import ghostlab.dice.Dice;
import ghostlab.lab.paths.model.PathScript;
import ghostlab.lab.trees.model.TreeStage;
import ghostlab.play.scene.PlayScript;
import ghostlab.search.trace.SearchStep;
import ghostlab.search.trace.Trace;
import org.jspecify.annotations.Nullable;

/** A scene, built and ready to be shown, read for figures or asked about. */
public interface Stage {
    int WHOLE_SEARCH = -1;

    /** Builds a scene afresh. */
    static Stage of(Script script) {
        return TreeStage.isOne(script)
                ? TreeStage.of(script)
                : script.isInLab() ? new PathScript(script).run() : new PlayScript(script).run();
    }

    /** The value of a named figure, as a lesson would write it. */
    String figure(String name);

    /** How a figure comes about, in words. */
    String explain(String figure);

    /** The same maze and settings, with everyone somewhere else. */
    Stage redrawn(Dice dice);

    /** The search in view, at the step shown; null if there is none. */
    @Nullable
    SearchStep search();

    /** A search after some expansions, or all of them. */
    static SearchStep after(Trace trace, int expansions) {
        return expansions == WHOLE_SEARCH ? trace.finished() : trace.after(expansions);
    }
}
