package ghostlab.play.sound;

import java.util.stream.IntStream;

/** Each sound as a list of glides: from one pitch to another, in hertz, over some milliseconds. 0 Hz is a rest. */
public enum Sound {
    /** Up a minor pentatonic scale and back, landing on the octave. */
    START(
            0.5, 294, 294, 150, 349, 349, 150, 440, 440, 150, 392, 392, 300, 0, 0, 60, 440, 440, 150, 523, 523, 150,
            440, 440, 150, 392, 392, 150, 523, 523, 150, 587, 587, 380),
    DOT_LOW(0.3, 330, 440, 55),
    DOT_HIGH(0.3, 494, 370, 55),
    PELLET(0.5, 196, 784, 220),
    GHOST_EATEN(0.5, 392, 523, 90, 523, 784, 90, 784, 1568, 220),
    FRUIT(0.5, 659, 659, 70, 880, 880, 70, 1175, 1175, 160),
    EXTRA_LIFE(0.5, 880, 880, 90, 1319, 1319, 90, 880, 880, 90, 1319, 1319, 90, 1760, 1760, 240),
    DEATH(0.5, 0, 0, 600, 740, 622, 220, 622, 494, 220, 494, 370, 220, 370, 98, 520),
    LEVEL_CLEAR(0.5, 440, 440, 120, 587, 587, 120, 740, 740, 120, 880, 880, 420),
    SIREN(0.1, 220, 311, 450, 311, 220, 450),
    FRIGHT(0.14, 131, 262, 110, 262, 175, 70);

    static final int SAMPLES_PER_SECOND = 22_050;

    /** Each glide fades in and out over this many samples, or it would click. */
    private static final double FADE_SAMPLES = 90;

    private final double volume;
    private final int[] glides;

    Sound(double volume, int... glides) {
        this.volume = volume;
        this.glides = glides;
    }

    /** The wave, from -1 to 1: a triangle, which is softer on the ear than a square. */
    float[] synthesise() {
        int total = IntStream.range(0, glides.length / 3)
                .map(glide -> samplesIn(glides[3 * glide + 2]))
                .sum();
        float[] wave = new float[total];
        double phase = 0;
        int at = 0;
        for (int glide = 0; glide < glides.length; glide += 3) {
            int length = samplesIn(glides[glide + 2]);
            for (int sample = 0; sample < length; sample++) {
                double pitch = glides[glide] + (double) (glides[glide + 1] - glides[glide]) * sample / length;
                phase = (phase + pitch / SAMPLES_PER_SECOND) % 1;
                double envelope = pitch == 0 ? 0 : Math.min(1, Math.min(sample, length - 1 - sample) / FADE_SAMPLES);
                wave[at++] = (float) (volume * envelope * (4 * Math.abs(phase - 0.5) - 1));
            }
        }
        return wave;
    }

    private static int samplesIn(int millis) {
        return SAMPLES_PER_SECOND * millis / 1000;
    }
}
