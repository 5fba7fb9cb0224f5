package ghostlab.lab.paths.model;

import ghostlab.dice.Dice;
import ghostlab.kit.scene.FigureName;
import ghostlab.kit.scene.Question;
import ghostlab.kit.scene.Secret;
import ghostlab.kit.scene.Stage;
import ghostlab.search.Problem;
import ghostlab.search.loop.Searcher;
import ghostlab.search.trace.SearchStep;

/** A scene of the lab of paths, with its searches run. */
public record PathStage(PathResults results, Details details, int expansions) implements Stage {
    @Override
    public String kind() {
        return "paths";
    }

    @Override
    public String figure(FigureName name) {
        return new PathFigures(results, expansions).read(name);
    }

    @Override
    public String explain(FigureName name) {
        return new PathFigures(results, expansions).explain(name);
    }

    @Override
    public SearchStep search() {
        return Stage.after(results.traces().get(0), expansions);
    }

    @Override
    public Problem.Noun noun() {
        return results.scene().problem().noun();
    }

    @Override
    public PathStage redrawn(Dice dice) {
        PathScene scene = results.scene();
        return new PathStage(
                new PathResults(scene.with(scene.problem().redrawn(dice)), null, new Searcher()), details, expansions);
    }

    @Override
    public boolean isTrivialFor(Question question) {
        return results.traces().get(0).expansions() < 2
                || (question.kind() == Question.Kind.NEXT && search().openCount() < 2);
    }

    /** What the lab must keep back until a question is answered. */
    public Secret secret(Question question) {
        return question.kind() == Question.Kind.NUMBER
                ? Secret.number(new PathFigures(results, expansions).tilesShowing(FigureName.parse(question.figure())))
                : Secret.NEXT_TILE;
    }
}
