package ghostlab.lab.paths.command;

import ghostlab.graph.io.GraphFile;
import ghostlab.graph.io.GraphReader;
import ghostlab.kit.command.Notes;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** The options of every command that reads a graph. */
public final class GraphOptions {
    @Option(names = "--h", paramLabel = "FILE", description = "For a graph: a node's name and its h on each line.")
    @Nullable
    Path estimates;

    @Option(names = "--directed", description = "For an edge list: each edge goes one way.")
    boolean directed;

    /** Opens a graph, and says what was assumed. */
    public GraphFile open(String pathOrName, CommandSpec command) {
        GraphFile file = GraphReader.open(pathOrName, estimates, directed);
        file.notes().forEach(Notes.about(pathOrName, command));
        return file;
    }

    /** The h file's name, for the check that no output replaces it. */
    @Nullable
    public String input() {
        return estimates == null ? null : estimates.toString();
    }
}
