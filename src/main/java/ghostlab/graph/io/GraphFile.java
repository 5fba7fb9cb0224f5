package ghostlab.graph.io;

import ghostlab.files.BadInputException;
import ghostlab.graph.Graph;
import ghostlab.graph.GraphLayout;
import ghostlab.graph.GraphQuery;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A graph as it was read.
 *
 * @param start -1 if the file names none
 * @param goals none if the file names none
 * @param notes what was assumed that can change an answer
 */
public record GraphFile(String name, String teaches, Graph graph, int start, List<Integer> goals, List<String> notes) {
    /**
     * The query between the named nodes, or else the file's own, or else those called S and G.
     *
     * @param anyWillDo whether to fall back on the first and last nodes, as a picture may but an answer may not
     */
    public GraphQuery query(@Nullable String from, @Nullable String to, boolean anyWillDo, Consumer<String> assumed) {
        int first = from != null
                ? graph.require(from)
                : start >= 0 ? start : guess("start", "--from", anyWillDo ? 0 : -1, assumed);
        List<Integer> last = to != null
                ? graph.requireAll(to)
                : !goals.isEmpty() ? goals : List.of(guess("goal", "--to", anyWillDo ? graph.size() - 1 : -1, assumed));
        return new GraphQuery(name, teaches, graph, first, last);
    }

    /** The file's own query, with a place for every vertex. */
    public GraphQuery toDraw(Consumer<String> assumed) {
        return GraphLayout.ifNeeded(query(null, null, true, assumed));
    }

    private int guess(String role, String option, int otherwise, Consumer<String> assumed) {
        int vertex = IntStream.of(graph.find(role), graph.find(role.substring(0, 1)), otherwise)
                .filter(each -> each >= 0)
                .findFirst()
                .orElseThrow(() ->
                        new BadInputException("the graph names no " + role + "; choose one with " + option + " NAME"));
        assumed.accept("no " + role + " is named, so " + graph.name(vertex) + " is used");
        return vertex;
    }
}
