package ghostlab.lab.paths.model;

import ghostlab.dice.Dice;
import ghostlab.kit.scene.FigureName;
import ghostlab.kit.scene.RandomTiles;
import ghostlab.kit.scene.Stage;
import ghostlab.problem.Query;
import ghostlab.search.loop.Searcher;
import ghostlab.search.trace.SearchStep;

/** A scene of the Search lab, with its searches run. */
public record PathStage(PathResults results, Details details, int expansions) implements Stage {
    @Override
    public String figure(String name) {
        return new PathFigures(results, expansions).read(FigureName.parse(name));
    }

    @Override
    public String explain(String figure) {
        return new PathFigures(results, expansions).explain(FigureName.parse(figure));
    }

    @Override
    public SearchStep search() {
        return Stage.after(results.traces().get(0), expansions);
    }

    @Override
    public PathStage redrawn(Dice dice) {
        return new PathStage(
                new PathResults(redrawn(results.scene(), dice), null, new Searcher()), details, expansions);
    }

    /** A graph's goals stay, since its h values were written for them. */
    private static PathScene redrawn(PathScene scene, Dice dice) {
        if (scene.isGraph()) {
            return scene.with(scene.graph()
                    .between(dice.roll(scene.instance().places()), scene.graph().goals()));
        }
        Query query = scene.query();
        RandomTiles places = new RandomTiles(query.grid(), query.start(), dice);
        return scene.with(
                query.between(query.grid().index(places.any()), query.grid().index(places.any())));
    }
}
