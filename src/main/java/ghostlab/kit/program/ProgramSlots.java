package ghostlab.kit.program;

import ghostlab.files.ProgramFile;
import ghostlab.kit.state.ProgramConsole;
import java.util.List;

/** The places that a workspace has for students' programs. */
public interface ProgramSlots {
    List<ProgramFile.Kind> kinds();

    /** Those in use. */
    List<ProgramFile> programs();

    void use(ProgramFile program, boolean isStarter);

    /** Runs each as its file now stands. */
    void reload();

    void stop();

    ProgramConsole console();

    /** Why a program has been stopped, or empty. */
    String failure();
}
