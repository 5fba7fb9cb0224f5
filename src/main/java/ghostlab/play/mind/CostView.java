package ghostlab.play.mind;

import ghostlab.game.GameState;
import ghostlab.ghost.GhostId;
import ghostlab.ghost.steering.Decision;
import ghostlab.ghost.steering.Exit;
import ghostlab.kit.draw.PaintContext;
import ghostlab.kit.words.Words;
import ghostlab.play.model.Explanation;
import ghostlab.problem.GridSearch;
import ghostlab.search.loop.Searcher;
import java.util.List;

/** Steering by a cost that each tile has already: a flow field's, or the steps home. */
final class CostView extends SteeringView {
    CostView(Decision decision) {
        super(decision);
    }

    @Override
    String measure() {
        return Words.of(decision.reason().usedField() ? "measure.field" : "measure.home");
    }

    @Override
    String verdict(Exit exit, Searcher searcher) {
        return Words.of(decision.reason().usedField() ? "exit.cost" : "exit.home", exit.score());
    }

    @Override
    List<Explanation.Fact> facts(GameState state, boolean isOverruled, Searcher searcher) {
        GridSearch field = decision.search();
        if (field == null) {
            return List.of();
        }
        List<GhostId> sharers = state.sharersOfFieldTo(field.query().goal());
        String shared = sharers.size() > 1 ? " " + Words.of("why.sharers", Words.list(sharers)) : "";
        String work = Words.about("why", decision.reason(), searcher.run(field).expanded());
        return List.of(Explanation.Fact.of("fact.search", work + shared));
    }

    @Override
    public void paintOverActors(PaintContext context) {}
}
