package ghostlab.graph.io;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/** One way to write a graph down: how to know it, and how to read it. Lines end in \n. */
record GraphForm(Predicate<String> recogniser, BiConsumer<String, GraphBuilder> reader) {
    static final GraphForm DOT = new GraphForm(DotReader::recognises, DotReader::read);
    static final GraphForm XML =
            new GraphForm(text -> text.stripLeading().startsWith("<") && text.contains("<NODE>"), AiSpaceReader::read);
    static final GraphForm DICTIONARY = new GraphForm(DictionaryReader::recognises, DictionaryReader::read);
    static final GraphForm TABLE = new GraphForm(EdgeListReader::recognises, EdgeListReader::read);

    /** The first that knows a text reads it. */
    static final List<GraphForm> ALL = List.of(
            DOT,
            XML,
            new GraphForm(OtherFormats::recognises, OtherFormats::refuse),
            DICTIONARY,
            new GraphForm(AdjacencyListReader::recognises, AdjacencyListReader::read),
            TABLE);
}
