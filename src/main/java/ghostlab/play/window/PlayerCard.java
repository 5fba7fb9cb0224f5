package ghostlab.play.window;

import ghostlab.kit.draw.Art;
import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.Fonts;
import ghostlab.kit.draw.Look;
import ghostlab.kit.draw.Palette;
import ghostlab.kit.state.ChangeDetector;
import ghostlab.kit.words.Words;
import ghostlab.maze.Direction;
import ghostlab.play.model.ViewOptions;
import ghostlab.play.session.PlaySession;
import java.awt.Graphics2D;
import java.awt.Shape;

/** Pac-Man at a glance, and who plays him. Clicking it selects him. */
final class PlayerCard extends ActorCard {
    private final PlaySession session;

    PlayerCard(PlaySession session) {
        super(
                "player",
                Words.of("pac-man"),
                "card.player",
                PlayerControls.agents(session),
                () -> session.changeView(ViewOptions::selectingPlayer));
        this.session = session;
        ChangeDetector shown = new ChangeDetector();
        session.game().observeNow(() -> {
            String who = PlayerControls.who(session);
            if (shown.changed(session.viewOptions().player(), session.state().playerFacing(), who)) {
                showChoice(who, session.viewOptions().player());
            }
        });
    }

    @Override
    void paintActor(Graphics2D g, Shape card, Look look) {
        Palette palette = look.palette();
        if (session.viewOptions().player()) {
            Draw.draw(g, palette.goal, Draw.solid(look.px(1.6)), card);
        }
        double middle = getHeight() / 2.0;
        Direction facing = session.state().playerFacing();
        Art.player(g, palette, look.px(23), middle, look.px(10), facing, 70);
        Draw.write(g, Words.of("pac-man"), Fonts.bold(look.px(14.5)), palette.text, look.px(44), middle, 0);
    }
}
