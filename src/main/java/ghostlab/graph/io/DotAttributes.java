package ghostlab.graph.io;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** What DOT has in square brackets after a node or an edge. */
record DotAttributes(Map<String, GraphBuilder.Text> values) {
    static final DotAttributes NONE = new DotAttributes(Map.of());

    DotAttributes {
        values = Map.copyOf(values);
    }

    DotAttributes with(DotAttributes later) {
        if (values.isEmpty() || later.values.isEmpty()) {
            return values.isEmpty() ? later : this;
        }
        Map<String, GraphBuilder.Text> both = new HashMap<>(values);
        both.putAll(later.values);
        return new DotAttributes(both);
    }

    Optional<GraphBuilder.Text> get(String name) {
        return Optional.ofNullable(values.get(name));
    }

    /** A label as it is drawn, without the marks that end its lines. */
    Optional<GraphBuilder.Text> drawn(String name) {
        return get(name)
                .map(text -> new GraphBuilder.Text(
                        text.value()
                                .replace("\\l", " ")
                                .replace("\\r", " ")
                                .replace("\\n", " ")
                                .strip(),
                        text.line()));
    }

    boolean isInvisible() {
        return get("style").filter(style -> style.value().contains("invis")).isPresent();
    }
}
