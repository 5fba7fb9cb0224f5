package ghostlab.play.window;

import ghostlab.kit.shell.Settings;
import ghostlab.kit.widget.TextPanel;
import ghostlab.kit.words.Words;
import ghostlab.play.session.Hints;
import javax.swing.JComponent;
import javax.swing.Timer;

/** Says beside the board, what the pointer can do there. Once it has been on show for a while, it does not come back. */
final class BoardHint {
    private static final String NAME = "board";

    private static final int MILLIS_TO_READ = 15_000;

    private BoardHint() {}

    static JComponent of(Settings settings) {
        TextPanel hint = new TextPanel(
                "hint.board",
                writer -> writer.write(Words.of("hint.board"), writer.look.small(), writer.look.palette().accent));
        hint.setVisible(false);
        settings.load(Hints.in(settings.folder()), hints -> {
            if (!hints.seen().contains(NAME)) {
                hint.setVisible(true);
                Timer read = new Timer(MILLIS_TO_READ, late -> {
                    if (hint.isShowing()) {
                        settings.save(Hints.in(settings.folder()), old -> old.with(NAME));
                    }
                });
                read.setRepeats(false);
                read.start();
            }
        });
        return hint;
    }
}
