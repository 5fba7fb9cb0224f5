package ghostlab.homework.grading;

import ghostlab.files.ProgramFile;

/** How one kind of program earns its marks. It may be used by several threads. */
interface Scale {
    /** Throws {@link ghostlab.program.ProgramFailure} if the program goes wrong. */
    Grade grade(ProgramFile program);
}
