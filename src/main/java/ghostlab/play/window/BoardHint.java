package ghostlab.play.window;

import ghostlab.kit.shell.Settings;
import ghostlab.kit.widget.Callout;
import ghostlab.kit.widget.Theme;
import ghostlab.kit.widget.Widgets;
import ghostlab.kit.words.Words;
import ghostlab.play.session.Hints;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import javax.swing.JComponent;
import javax.swing.Timer;

/** Says once, on the board, what the pointer can do there. It goes at the first click, or after a while. */
final class BoardHint {
    private static final String NAME = "board";
    private static final int SHOWN_MILLIS = 15_000;

    private BoardHint() {}

    static void offerOn(JComponent board, Settings settings) {
        settings.load(Hints.in(settings.folder()), hints -> {
            if (!hints.seen().contains(NAME)) {
                show(board, () -> settings.save(Hints.in(settings.folder()), old -> old.with(NAME)));
            }
        });
    }

    private static void show(JComponent board, Runnable seen) {
        Callout hint = new Callout("hint.board");
        hint.setMessage(Words.of("hint.board"));
        board.add(hint);
        Runnable place = () -> {
            hint.fitIn(board.getWidth());
            // At the top, since the opening chase is at the bottom.
            hint.setLocation(hint.getX(), Theme.look().px(34));
        };
        Runnable dismiss = () -> {
            if (hint.isShowing()) {
                seen.run();
            }
            hint.setVisible(false);
        };
        Widgets.whenResized(board, place);
        board.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                dismiss.run();
            }
        });
        Timer timer = new Timer(SHOWN_MILLIS, late -> dismiss.run());
        timer.setRepeats(false);

        timer.start();
        place.run();
    }
}
