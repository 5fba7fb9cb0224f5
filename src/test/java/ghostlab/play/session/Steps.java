package ghostlab.play.session;

/** A slow step goes on over frames, of which a test has none. */
public final class Steps {
    private Steps() {}

    public static void finish(Playhead playhead) {
        while (playhead.isStepping()) {
            playhead.elapse(1);
        }
    }
}
