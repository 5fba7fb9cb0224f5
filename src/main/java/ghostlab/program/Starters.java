package ghostlab.program;

import ghostlab.files.BadInputException;
import ghostlab.files.Bundled;
import ghostlab.files.Names;
import ghostlab.files.ProgramFile;
import ghostlab.files.TextFiles;
import java.nio.file.Files;

/** Short programs that run as they are, for a student to begin from. */
public final class Starters {
    private Starters() {}

    /** It never replaces a file, which may be somebody's work. */
    public static void write(ProgramFile program) {
        if (Files.exists(program.path())) {
            throw new BadInputException(program.path() + ": is there already. Choose another name, or delete it first");
        }
        TextFiles.save(program.path(), text(program));
    }

    public static String text(ProgramFile program) {
        String stem = TextFiles.stem(program.name());
        boolean fitsAClass = stem.matches("[A-Z]\\w*")
                && !stem.matches("View|State|Problem|Place|Spot|Figure|Successor|String|List|Map|Math|Queue");
        return Bundled.read("starters/" + Names.of(program.kind()) + (program.isPython() ? ".py" : ".java.txt"))
                .replace("MyProgram", fitsAClass ? stem : "MyProgram");
    }
}
