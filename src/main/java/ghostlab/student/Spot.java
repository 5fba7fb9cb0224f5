package ghostlab.student;

import java.util.List;
import java.util.stream.Stream;

/** A tile of the maze, or a point beyond its edge. */
public record Spot(int x, int y) implements Place {
    static List<Spot> parseAll(String text) {
        return Stream.of(text.split(" ", -1))
                .filter(pair -> !pair.isEmpty())
                .map(pair -> pair.split(",", 2))
                .map(pair -> new Spot(Integer.parseInt(pair[0]), Integer.parseInt(pair[1])))
                .toList();
    }

    @Override
    public String toString() {
        return "(" + x + ", " + y + ")";
    }
}
