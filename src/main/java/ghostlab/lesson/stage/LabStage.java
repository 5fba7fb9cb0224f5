package ghostlab.lesson.stage;

import ghostlab.dice.Dice;
import ghostlab.lesson.format.FigureName;
import ghostlab.problem.Query;
import ghostlab.search.loop.Searcher;
import ghostlab.search.trace.SearchStep;
import ghostlab.view.Details;
import ghostlab.view.LabResults;

/** A scene of the Search lab, with its searches run. */
public record LabStage(LabResults results, Details details, int expansions) implements Stage {
    @Override
    public String figure(String name) {
        return new LabFigures(results, expansions).read(FigureName.parse(name));
    }

    @Override
    public String explain(String figure) {
        return new LabFigures(results, expansions).explain(FigureName.parse(figure));
    }

    @Override
    public SearchStep search() {
        return Stage.after(results.traces().get(0), expansions);
    }

    @Override
    public LabStage redrawn(Dice dice) {
        Query query = results.scene().query();
        RandomTiles places = new RandomTiles(query.grid(), query.start(), dice);
        Query other =
                query.between(query.grid().index(places.any()), query.grid().index(places.any()));
        return new LabStage(new LabResults(results.scene().with(other), null, new Searcher()), details, expansions);
    }
}
