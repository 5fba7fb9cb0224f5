package ghostlab.play.scene;

import ghostlab.ghost.steering.Decision;
import ghostlab.kit.words.Words;
import ghostlab.play.model.Explanation;
import java.util.stream.Collectors;

/** Parts of an explanation as running text, for the reasons behind an answer. */
public final class DecisionWords {
    private DecisionWords() {}

    /** The verdict on each exit that the ghost could seem to have. */
    public static String exits(Decision decision, Explanation why) {
        return why.exits().stream()
                .filter(exit -> decision.exit(exit.direction()).isOffered())
                .map(exit -> Words.capitalised(exit.direction()) + ": " + exit.text() + ".")
                .collect(Collectors.joining(" "));
    }
}
