package ghostlab.graph.io;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import ghostlab.graph.GraphQuery;
import org.jspecify.annotations.Nullable;

/** A graph inside a JSON file, where it is one string of DOT. */
public final class GraphText {
    private final GraphQuery query;

    public GraphText(GraphQuery query) {
        this.query = query;
    }

    @JsonCreator
    static GraphText parse(String text) {
        return new GraphText(GraphReader.parse("graph.dot", text).toDraw(note -> {}));
    }

    @JsonValue
    String text() {
        return DotWriter.write(query);
    }

    public GraphQuery query() {
        return query;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GraphText text && query.equals(text.query);
    }

    @Override
    public int hashCode() {
        return query.hashCode();
    }
}
