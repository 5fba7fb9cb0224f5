package ghostlab.kit.command;

/** What a command returns. */
public final class ExitCode {
    public static final int OK = 0;
    public static final int CHECK_FAILED = 1;
    public static final int BAD_INPUT = 2;

    private ExitCode() {}
}
