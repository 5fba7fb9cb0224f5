package ghostlab.graph.io;

/** Some text of a file, with its line. */
record Text(String value, int line) {}
