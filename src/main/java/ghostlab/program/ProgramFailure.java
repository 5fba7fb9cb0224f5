package ghostlab.program;

import ghostlab.files.BadInputException;
import ghostlab.files.Names;
import ghostlab.files.ProgramFile;

/** A student's program went wrong. The message names its file, and its line if that is known. */
public final class ProgramFailure extends BadInputException {
    ProgramFailure(ProgramFile program, int line, String problem) {
        super(program.name() + (line > 0 ? ", line " + line : "") + ": " + Names.shortened(problem, 400));
    }
}
