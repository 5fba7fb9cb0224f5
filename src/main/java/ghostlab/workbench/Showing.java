package ghostlab.workbench;

import ghostlab.game.Setup;
import ghostlab.ghost.Lineup;
import ghostlab.ghost.Steering;
import ghostlab.lesson.LabStage;
import ghostlab.lesson.PlayStage;
import ghostlab.lesson.Question;
import ghostlab.lesson.Quiz;
import ghostlab.lesson.Stage;
import ghostlab.maze.Maze;
import ghostlab.maze.io.MazeReader;
import ghostlab.replay.Timeline;
import ghostlab.scene.LabScene;
import ghostlab.scene.Overlay;
import ghostlab.scene.Scene;
import ghostlab.scene.Secret;
import ghostlab.search.Moves;
import ghostlab.search.SearchStep;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Puts a lesson's scene on a workbench or in a lab, with what would give an open question away hidden. */
public record Showing(Workbench bench, Lab lab) {
    private static Set<Overlay> giveaways(Question.Kind kind) {
        return switch (kind) {
            case TARGET -> EnumSet.complementOf(EnumSet.of(Overlay.COORDINATES));
            case EXIT, NUMBER -> EnumSet.of(Overlay.SETS, Overlay.PATH, Overlay.VALUES, Overlay.PARENTS, Overlay.BFS);
            case NEXT, CHOICE -> Set.of();
        };
    }

    public static Showing create(Runner runner) {
        Maze maze = MazeReader.bundled("courtyard");
        return new Showing(
                new Workbench(Setup.of(maze, Lineup.classic(Steering.ASTAR), 1)),
                new Lab(LabScene.of(maze, Moves.FOUR), runner));
    }

    /** Shows a stage as its script left it. With a question, {@code answered} says whether to give it away. */
    public void show(Stage stage, @Nullable Quiz quiz, boolean answered) {
        Question.Kind kind = quiz == null ? null : quiz.question().kind();
        boolean frozen = quiz != null && quiz.question().freezesScene() && !answered;
        // Once it is answered, a search moves on to show the tile that was asked for.
        int onward = answered && kind == Question.Kind.NEXT ? 1 : 0;
        bench.setLocked(false);
        if (stage instanceof LabStage staged) {
            bench.transport().pause();
            lab.open(staged.race());
            boolean toResult = answered
                    && (kind == Question.Kind.NUMBER || (kind == Question.Kind.CHOICE && staged.expansions() == 0));
            lab.goTo(
                    toResult || staged.expansions() == Stage.WHOLE_SEARCH
                            ? Lab.RESULT
                            : staged.search().position() + onward);
        } else if (stage instanceof PlayStage staged) {
            lab.setPlaying(false);
            open(staged, kind != null && frozen ? giveaways(kind) : Set.of(), onward);
            bench.pose(quiz != null && frozen && kind == Question.Kind.EXIT ? quiz.decision() : null);
            bench.setLocked(frozen);
        }
        lab.keep(quiz != null && frozen ? quiz.secret() : Secret.NONE);
    }

    private void open(PlayStage stage, Set<Overlay> hidden, int onward) {
        Timeline timeline = stage.timeline();
        timeline.switchTo(timeline.branches().get(0), stage.opensAt());
        bench.open(timeline, stage.opensAt());
        bench.handOver(stage.player());
        Scene scene = stage.scene();
        for (Overlay overlay : hidden) {
            scene = scene.with(overlay, false);
        }
        bench.show(scene);
        bench.transport().setSpeed(1);
        SearchStep step = stage.search();
        if (step != null && stage.expansions() != Stage.WHOLE_SEARCH && !stage.hasPlayToWatch()) {
            bench.inspector().goTo(step.position() + onward);
        }
    }
}
