package ghostlab.play.window;

import ghostlab.kit.widget.Widgets;
import ghostlab.play.session.PlaySession;
import javax.swing.JComponent;
import javax.swing.Timer;

/** Keeps a panel up to date with a session: at once while paused, a few times a second in play, never while hidden. */
final class ThrottledRefresh {
    /** Often enough to feel live, and seldom enough that text can be read. */
    private static final int TICKS_BETWEEN_REFRESHES = 15;

    private static int watches;

    private final PlaySession session;
    private final JComponent panel;
    private final Runnable refresh;
    private final Timer catchUp;

    /** Changes to let pass. Each watch starts at another count, so that panels do not all repaint in one frame. */
    private int toSkip = watches++ * 4 % TICKS_BETWEEN_REFRESHES;

    private ThrottledRefresh(PlaySession session, JComponent panel, Runnable refresh) {
        this.session = session;
        this.panel = panel;
        this.refresh = refresh;
        catchUp = new Timer(400, late -> refresh());
        catchUp.setRepeats(false);
    }

    static void keep(PlaySession session, JComponent panel, Runnable refresh) {
        ThrottledRefresh watch = new ThrottledRefresh(session, panel, refresh);
        session.observe(watch::changed);
        Widgets.whenShown(panel, refresh);
    }

    private void changed() {
        if (session.playhead().isPaused() || --toSkip < 0) {
            toSkip = session.playhead().isPaused() ? toSkip : TICKS_BETWEEN_REFRESHES;
            refresh();
        } else if (panel.isShowing() && !catchUp.isRunning()) {
            catchUp.start();
        }
    }

    private void refresh() {
        catchUp.stop();
        if (panel.isShowing()) {
            refresh.run();
        }
    }
}
