package ghostlab.lesson.session;

import ghostlab.game.Setup;
import ghostlab.ghost.Steering;
import ghostlab.ghost.lineup.Lineup;
import ghostlab.kit.board.Overlay;
import ghostlab.kit.scene.Question;
import ghostlab.kit.scene.Secret;
import ghostlab.kit.scene.Stage;
import ghostlab.kit.state.Runner;
import ghostlab.lab.paths.model.PathScene;
import ghostlab.lab.paths.model.PathSession;
import ghostlab.lab.paths.model.PathStage;
import ghostlab.lab.trees.model.TreeSession;
import ghostlab.lab.trees.model.TreeStage;
import ghostlab.lesson.format.Step;
import ghostlab.lesson.quiz.Quiz;
import ghostlab.maze.Maze;
import ghostlab.maze.io.MazeReader;
import ghostlab.play.model.ViewOptions;
import ghostlab.play.scene.PlayStage;
import ghostlab.play.session.PlaySession;
import ghostlab.problem.Moves;
import ghostlab.replay.Timeline;
import ghostlab.search.trace.SearchStep;
import java.util.EnumSet;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Puts a lesson's scene in a play session or in a lab, with what would give an open question away hidden. */
public record StagePresenter(PlaySession session, PathSession lab, TreeSession trees) {
    /** Text that names a tile needs axes to find it by. */
    private static final Pattern TILE = Pattern.compile("\\(-?\\d+, ?-?\\d+\\)");

    private static Set<Overlay> giveaways(Question.Kind kind) {
        return switch (kind) {
            case TARGET -> EnumSet.complementOf(EnumSet.of(Overlay.COORDINATES));
            case EXIT, NUMBER -> EnumSet.of(Overlay.SETS, Overlay.PATH, Overlay.VALUES, Overlay.PARENTS, Overlay.BFS);
            case NEXT, CHOICE -> Set.of();
        };
    }

    public static StagePresenter create(Runner runner) {
        Maze maze = MazeReader.bundled("courtyard");
        return new StagePresenter(
                new PlaySession(Setup.of(maze, Lineup.classic(Steering.ASTAR), 1)),
                new PathSession(PathScene.of(maze, Moves.FOUR), runner),
                new TreeSession(runner));
    }

    /** Shows a step's stage as its script left it. With a question, {@code answered} says whether to give it away. */
    public void show(Step step, Stage stage, @Nullable Quiz quiz, boolean answered) {
        Question.Kind kind = quiz == null ? null : quiz.question().kind();
        boolean frozen = quiz != null && quiz.question().freezesScene() && !answered;
        // Once it is answered, a search moves on to show the tile that was asked for.
        int onward = answered && kind == Question.Kind.NEXT ? 1 : 0;
        session.game().setLocked(false);
        if (stage instanceof PathStage staged) {
            session.playhead().pause();
            lab.open(staged.results());
            lab.set(lab.scene().withOverlays(Overlay.switched(lab.scene().overlays(), Overlay.COORDINATES, true)));
            boolean toResult = answered
                    && (kind == Question.Kind.NUMBER || (kind == Question.Kind.CHOICE && staged.expansions() == 0));
            lab.goTo(
                    toResult || staged.expansions() == Stage.WHOLE_SEARCH
                            ? PathSession.RESULT
                            : staged.search().position() + onward);
        } else if (stage instanceof TreeStage staged) {
            session.playhead().pause();
            trees.open(staged.results());
            trees.showAllLeaves(quiz != null);
            trees.goTo(
                    answered
                            ? PathSession.RESULT
                            : frozen && staged.steps() >= staged.results().end() ? 0 : staged.steps());
            trees.setLocked(frozen);
        } else if (stage instanceof PlayStage staged) {
            lab.setPlaying(false);
            open(staged, kind != null && frozen ? giveaways(kind) : Set.of(), onward);
            if (TILE.matcher(step.text()
                            + (quiz == null
                                    ? ""
                                    : quiz.text()
                                            + (answered
                                                    ? quiz.reveal().headline()
                                                            + quiz.reveal().explanation()
                                                    : "")))
                    .find()) {
                session.game().show(session.game().viewOptions().with(Overlay.COORDINATES, true));
            }
            session.pose(quiz != null && frozen && kind == Question.Kind.EXIT ? quiz.decision() : null);
            session.game().setLocked(frozen);
        }
        lab.keep(quiz != null && frozen ? quiz.secret() : Secret.NONE);
    }

    private void open(PlayStage stage, Set<Overlay> hidden, int onward) {
        Timeline timeline = stage.timeline();
        timeline.switchTo(timeline.branches().get(0), stage.opensAt());
        session.open(timeline, stage.opensAt());
        session.game().handOver(stage.player());
        ViewOptions viewOptions = stage.viewOptions();
        for (Overlay overlay : hidden) {
            viewOptions = viewOptions.with(overlay, false);
        }
        session.game().show(viewOptions);
        session.playhead().setSpeed(1);
        SearchStep step = stage.search();
        if (step != null && stage.expansions() != Stage.WHOLE_SEARCH && !stage.hasPlayToWatch()) {
            session.inspector().goTo(step.position() + onward);
        }
    }
}
