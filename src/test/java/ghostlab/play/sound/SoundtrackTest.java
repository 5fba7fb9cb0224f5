package ghostlab.play.sound;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlab.Mazes;
import ghostlab.ghost.Steering;
import ghostlab.maze.Direction;
import ghostlab.play.session.PlaySession;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SoundtrackTest {
    @ParameterizedTest
    @EnumSource
    void everySoundIsAudibleAndStartsAndEndsWithoutAClick(Sound sound) {
        float[] wave = sound.synthesise();
        assertThat(IntStream.range(0, wave.length)
                        .mapToDouble(at -> Math.abs(wave[at]))
                        .max()
                        .orElseThrow())
                .isBetween(0.05, 1.0);
        assertThat(Math.abs(wave[0]) + Math.abs(wave[wave.length - 1])).isZero();
    }

    @Test
    void aSoundPlaysOnceAndALoopUntilItIsStopped() {
        Voices voices = new Voices();
        voices.play(Sound.DOT_LOW);
        voices.next(Sound.SAMPLES_PER_SECOND);
        assertThat(voices.isSilent()).isTrue();
        voices.loop(Sound.SIREN);
        voices.next(5 * Sound.SAMPLES_PER_SECOND);
        assertThat(voices.next(500)).isNotEqualTo(new byte[1000]);
    }

    @Test
    void itIsSilentForTheAutopilotWhenPausedAndWhenMuted() {
        PlaySession session = new PlaySession(Mazes.classic(Steering.ASTAR, 1));
        AtomicBoolean muted = new AtomicBoolean();
        Soundtrack soundtrack = new Soundtrack(session, muted::get);
        BooleanSupplier sounding = () -> {
            session.playhead().elapse(1);
            soundtrack.update();
            return !soundtrack.voices.isSilent();
        };
        assertThat(sounding.getAsBoolean()).isFalse();
        session.game().steer(Direction.LEFT);
        assertThat(sounding.getAsBoolean()).isTrue();
        muted.set(true);
        assertThat(sounding.getAsBoolean()).isFalse();
        muted.set(false);
        session.playhead().stepTick(true);
        assertThat(sounding.getAsBoolean()).isFalse();
    }
}
