package ghostlab.graph.io;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import ghostlab.graph.GraphQuery;

/** A graph inside a JSON file, where it is one string of DOT. */
public record GraphText(GraphQuery query) {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static GraphText parse(String text) {
        return new GraphText(GraphReader.parse("graph.dot", text).toDraw(note -> {}));
    }

    @JsonValue
    String text() {
        return DotWriter.write(query);
    }
}
