package ghostlab.kit.scene;

/** A game or a lab as it runs. */
public interface LiveScene {
    /** Lets some sixtieths of a second pass. */
    void elapse(int frames);

    /** Another scene takes over. */
    void rest();

    /** Plays what a lesson's step has to be watched. */
    default void watch() {}
}
