package ghostlab.play.window;

import ghostlab.kit.draw.Art;
import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.Fonts;
import ghostlab.kit.draw.Look;
import ghostlab.kit.draw.Palette;
import ghostlab.kit.state.ChangeDetector;
import ghostlab.kit.words.Words;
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
                () -> session.game().show(session.game().viewOptions().selectingPlayer()));
        this.session = session;
        ChangeDetector shown = new ChangeDetector();
        Runnable refresh = () -> {
            if (shown.changed(
                    session.game().viewOptions().player(),
                    session.state().playerFacing(),
                    PlayerControls.who(session))) {
                chooser.setText(PlayerControls.who(session));
                repaint();
            }
        };
        session.observe(refresh);
        refresh.run();
    }

    @Override
    void paintActor(Graphics2D g, Shape card, Look look) {
        Palette palette = look.palette();
        if (session.game().viewOptions().player()) {
            Draw.draw(g, palette.goal, Draw.solid(look.px(1.6)), card);
        }
        Art.player(
                g,
                palette,
                look.px(23),
                getHeight() / 2.0,
                look.px(10),
                session.state().playerFacing(),
                70);
        Draw.write(g, Words.of("pac-man"), Fonts.bold(look.px(14.5)), palette.text, look.px(44), getHeight() / 2.0, 0);
    }
}
