package ghostlab.play.mind;

import ghostlab.autopilot.Thought;
import ghostlab.kit.words.Words;
import ghostlab.play.model.Explanation;
import java.util.ArrayList;
import java.util.List;

/** Why a computer player went the way he did. */
public final class ThoughtExplainer {
    private ThoughtExplainer() {}

    public static Explanation explain(Thought thought) {
        PlayerView view = PlayerView.of(thought.agent().kind());
        List<Explanation.Fact> facts = new ArrayList<>(view.facts(thought));
        if (!thought.ties().isEmpty() && !view.tieRule().isEmpty()) {
            String tie = Words.of(view.tieRule(), Words.capitalised(Words.list(thought.ties())));
            facts.add(0, Explanation.Fact.of("thought.tie", tie));
        }
        String title = Explanation.titleOf(Words.of("pac-man"), thought.facing(), thought.choice(), thought.tile());
        String lead = thought.exits().size() == 1 ? Words.of("thought.only-way") : view.lead(thought);
        List<Explanation.Verdict> exits = thought.exits().stream()
                .map(exit -> new Explanation.Verdict(
                        exit.direction(), view.verdict(thought, exit), exit.direction() == thought.choice()))
                .toList();
        return new Explanation(title, lead, facts, view.measure(thought), exits);
    }
}
