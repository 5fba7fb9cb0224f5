package ghostlab.kit.lab;

import java.util.function.IntSupplier;

/** The place in a race of searches, and its playing at an even pace. */
final class StepCursor {
    /** The position that means "the result", whatever the searches come to. */
    public static final int RESULT = Integer.MAX_VALUE;

    /** At ordinary speed a race takes about this many frames, or less if it has few steps. */
    public static final int FRAMES_FOR_A_RACE = 600;

    private final IntSupplier end;
    private final int framesForAStep;
    private int position = RESULT;
    private double positionsOwed;
    private boolean playing;

    /** {@code framesForAStep} is the slowest pace. */
    public StepCursor(IntSupplier end, int framesForAStep) {
        this.end = end;
        this.framesForAStep = framesForAStep;
    }

    public void goTo(int wanted) {
        playing = false;
        position = wanted >= end.getAsInt() ? RESULT : Math.max(0, wanted);
    }

    /** From the result, playing starts again. */
    public void setPlaying(boolean play) {
        position = play && isAtEnd() ? 0 : position;
        playing = play;
    }

    /** Lets some frames pass, and says whether it moved. */
    public boolean elapse(int frames) {
        positionsOwed +=
                playing ? frames * Math.max(1.0 / framesForAStep, (double) end.getAsInt() / FRAMES_FOR_A_RACE) : 0;
        if (positionsOwed < 1) {
            return false;
        }
        goTo(position() + (int) positionsOwed);
        positionsOwed %= 1;
        playing = !isAtEnd();
        return true;
    }

    public int position() {
        return Math.min(position, end.getAsInt());
    }

    public boolean isAtEnd() {
        return position >= end.getAsInt();
    }

    public boolean isPlaying() {
        return playing;
    }
}
