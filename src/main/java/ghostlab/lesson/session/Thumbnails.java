package ghostlab.lesson.session;

import ghostlab.kit.board.Overlay;
import ghostlab.kit.draw.Camera;
import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.Images;
import ghostlab.kit.draw.Look;
import ghostlab.kit.draw.Palette;
import ghostlab.kit.scene.Stage;
import ghostlab.kit.state.Runner;
import ghostlab.lab.paths.model.PathSession;
import ghostlab.lab.paths.model.PathStage;
import ghostlab.lab.paths.paint.PathSheet;
import ghostlab.lab.trees.model.TreeStage;
import ghostlab.lab.trees.paint.GameTreeDiagram;
import ghostlab.lesson.format.Lesson;
import ghostlab.lesson.format.Step;
import ghostlab.play.model.GameFrame;
import ghostlab.play.paint.BoardPainter;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.Map;
import java.util.Set;

/** A small picture of the scene that a lesson opens on. */
public final class Thumbnails {
    /** It is drawn at this size and then shrunk, so that it has a board's proportions of line and type. */
    private static final Rectangle DRAWN = new Rectangle(440, 330);

    private Thumbnails() {}

    public static BufferedImage of(Lesson lesson, Palette palette) {
        Step step = lesson.steps().get(0);
        Stage stage = Stage.of(step.script());
        StagePresenter presenter = StagePresenter.create(Runner.AT_ONCE);
        presenter.show(step, stage, null, false);
        Look look = new Look(palette, 1, false);
        return Images.draw(DRAWN.width, DRAWN.height, g -> {
            Draw.block(g, palette.floor, 0, 0, DRAWN.width, DRAWN.height);
            g.setClip(DRAWN);
            if (stage instanceof PathStage) {
                PathSession lab = presenter.lab();
                lab.set(lab.scene().withOverlays(Set.of(Overlay.SETS, Overlay.PATH)));
                PathSheet.paintBoard(g, DRAWN, lab.frame(lab.results().traces().size() - 1), look);
            } else if (stage instanceof TreeStage) {
                GameTreeDiagram tree = new GameTreeDiagram(presenter.trees().frame(0), Map.of(), DRAWN.width);
                double scale = Math.min(DRAWN.getWidth() / tree.size().width, DRAWN.getHeight() / tree.size().height);
                g.translate(0, (DRAWN.height - tree.size().height * scale) / 2);
                g.scale(scale, scale);
                tree.paint(g, palette, 0);
            } else {
                GameFrame frame = presenter.session().frame();
                new BoardPainter()
                        .paint(
                                g,
                                frame,
                                new Camera().viewport(frame.state().field().grid(), DRAWN, 0),
                                look);
            }
        });
    }
}
