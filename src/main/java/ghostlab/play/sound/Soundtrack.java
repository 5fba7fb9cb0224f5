package ghostlab.play.sound;

import ghostlab.game.Event;
import ghostlab.game.GameState;
import ghostlab.game.Phase;
import ghostlab.play.session.PlaySession;
import java.util.function.BooleanSupplier;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.DataLine;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import org.jspecify.annotations.Nullable;

/** Plays the game that is being played by hand. The audio device is opened on another thread, and only when needed. */
public final class Soundtrack {
    private static final AudioFormat FORMAT = new AudioFormat(Sound.SAMPLES_PER_SECOND, 16, 1, true, true);
    private static final int SAMPLES_PER_WRITE = 256;

    private final PlaySession session;
    private final BooleanSupplier muted;
    final Voices voices = new Voices();
    private @Nullable Thread speaker;
    private volatile boolean noDevice;
    private boolean wasReady;

    public Soundtrack(PlaySession session, BooleanSupplier muted) {
        this.session = session;
        this.muted = muted;
        session.playhead().onAudibleEvent(this::hear);
    }

    private void hear(Event event) {
        Sound sound = switch (event.kind()) {
            case DOT -> session.state().food().eaten() % 2 == 0 ? Sound.DOT_LOW : Sound.DOT_HIGH;
            case PELLET -> Sound.PELLET;
            case GHOST_EATEN -> Sound.GHOST_EATEN;
            case FRUIT -> Sound.FRUIT;
            case EXTRA_LIFE -> Sound.EXTRA_LIFE;
            case DEATH -> Sound.DEATH;
            case LEVEL_CLEAR -> Sound.LEVEL_CLEAR;
            default -> null;
        };
        if (sound != null && !muted.getAsBoolean()) {
            voices.play(sound);
        }
    }

    /** Called on each frame. */
    public void update() {
        GameState state = session.state();
        if (muted.getAsBoolean() || !session.playhead().isAudible()) {
            silence();
            return;
        }
        boolean ready = state.phase() == Phase.READY;
        if (ready && !wasReady && state.ticksInPhase() < Phase.READY.ticks / 4) {
            voices.play(Sound.START);
        }
        wasReady = ready;
        Sound background = state.frightLeft() > 0 ? Sound.FRIGHT : Sound.SIREN;
        voices.loop(state.phase() != Phase.PLAYING || state.freezeLeft() > 0 ? null : background);
        if (!noDevice && !voices.isSilent() && (speaker == null || !speaker.isAlive())) {
            speaker = new Thread(this::speak, "sound");
            speaker.setDaemon(true);
            speaker.start();
        }
    }

    public void silence() {
        voices.silence();
        wasReady = false;
    }

    private void speak() {
        if (!AudioSystem.isLineSupported(new DataLine.Info(SourceDataLine.class, FORMAT))) {
            noDevice = true;
            return;
        }
        try (SourceDataLine line = AudioSystem.getSourceDataLine(FORMAT)) {
            line.open(FORMAT, 12 * SAMPLES_PER_WRITE);
            line.start();
            while (!voices.isSilent()) {
                byte[] chunk = voices.next(SAMPLES_PER_WRITE);
                line.write(chunk, 0, chunk.length);
            }
            line.drain();
        } catch (LineUnavailableException busy) {
            noDevice = true;
        }
    }
}
