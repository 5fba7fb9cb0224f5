package ghostlab.lesson.session;

import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.Images;
import ghostlab.kit.draw.Look;
import ghostlab.kit.draw.Palette;
import ghostlab.kit.lab.SceneKinds;
import ghostlab.kit.scene.Stage;
import ghostlab.kit.state.Runner;
import ghostlab.lesson.format.Lesson;
import ghostlab.lesson.format.Step;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;

/** A small picture of the scene that a lesson opens on. */
public final class Thumbnails {
    /** It is drawn at this size and then shrunk, so that it has a board's proportions of line and type. */
    private static final Rectangle DRAWN = new Rectangle(440, 330);

    private Thumbnails() {}

    public static BufferedImage of(Lesson lesson, SceneKinds kinds, Palette palette) {
        Step step = lesson.steps().get(0);
        Stage stage = kinds.read(step.script());
        StagePresenter presenter = new StagePresenter(kinds, Runner.AT_ONCE);
        presenter.show(step, stage, null, false);
        return Images.draw(DRAWN.width, DRAWN.height, g -> {
            Draw.block(g, palette.floor, 0, 0, DRAWN.width, DRAWN.height);
            g.setClip(DRAWN);
            presenter.of(stage.kind()).paintThumbnail(g, DRAWN, new Look(palette, 1, false));
        });
    }
}
