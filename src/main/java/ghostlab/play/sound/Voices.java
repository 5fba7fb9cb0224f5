package ghostlab.play.sound;

import java.nio.ByteBuffer;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Mixes the sounds that are playing: any number once through, and one that loops under them. */
final class Voices {
    private static final double LOUDNESS = 0.5 * Short.MAX_VALUE;

    private final Map<Sound, float[]> waves = new EnumMap<>(Sound.class);

    /** How far each has got. */
    private final Map<Sound, Integer> playing = new EnumMap<>(Sound.class);

    private @Nullable Sound loop;

    synchronized void play(Sound sound) {
        playing.put(sound, 0);
    }

    synchronized void loop(@Nullable Sound sound) {
        if (sound != loop) {
            playing.remove(loop);
            loop = sound;
        }
    }

    synchronized void silence() {
        playing.clear();
        loop = null;
    }

    synchronized boolean isSilent() {
        return playing.isEmpty() && loop == null;
    }

    /** The next samples, as 16-bit big-endian sound. */
    synchronized byte[] next(int samples) {
        if (loop != null) {
            playing.putIfAbsent(loop, 0);
        }
        float[] mix = new float[samples];
        playing.replaceAll((sound, at) -> {
            float[] wave = waves.computeIfAbsent(sound, Sound::synthesise);
            for (int sample = 0; sample < samples && (sound == loop || at + sample < wave.length); sample++) {
                mix[sample] += wave[(at + sample) % wave.length];
            }
            return sound == loop ? (at + samples) % wave.length : at + samples < wave.length ? at + samples : -1;
        });
        playing.values().removeIf(at -> at < 0);
        ByteBuffer bytes = ByteBuffer.allocate(2 * samples);
        for (float level : mix) {
            bytes.putShort((short) (Math.max(-2, Math.min(2, level)) * LOUDNESS));
        }
        return bytes.array();
    }
}
