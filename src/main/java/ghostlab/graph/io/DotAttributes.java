package ghostlab.graph.io;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** What DOT has in square brackets after a node or an edge. */
record DotAttributes(Map<String, Text> values) {
    static final DotAttributes NONE = new DotAttributes(Map.of());
    private static final Pattern LINE_END = Pattern.compile("\\\\[lrn]");

    DotAttributes {
        values = Map.copyOf(values);
    }

    DotAttributes with(DotAttributes later) {
        if (values.isEmpty() || later.values.isEmpty()) {
            return values.isEmpty() ? later : this;
        }
        Map<String, Text> both = new HashMap<>(values);
        both.putAll(later.values);
        return new DotAttributes(both);
    }

    Optional<Text> get(String name) {
        return Optional.ofNullable(values.get(name));
    }

    /** A label as it is drawn, without the marks that end its lines. */
    Optional<Text> drawn(String name) {
        return get(name)
                .map(text ->
                        new Text(LINE_END.matcher(text.value()).replaceAll(" ").strip(), text.line()));
    }

    /** An attribute's value, which is empty if there is none. */
    String valueOf(String name) {
        return get(name).map(Text::value).orElse("");
    }

    boolean isInvisible() {
        return valueOf("style").contains("invis");
    }
}
