package ghostlab.student;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The maze's walls and distances. */
public class Board {
    final Channel channel;
    private List<String> rows = List.of();
    private final Map<Spot, double[]> distances = new HashMap<>();

    Board(Channel channel) {
        this.channel = channel;
    }

    void layOut(List<String> walls) {
        rows = walls;
        distances.clear();
    }

    public int width() {
        return rows.isEmpty() ? 0 : rows.get(0).length();
    }

    public int height() {
        return rows.size();
    }

    public boolean isWall(int x, int y) {
        return x < 0 || y < 0 || x >= width() || y >= height() || rows.get(y).charAt(x) == '#';
    }

    /** The cost of the cheapest walk, or infinity. */
    public double distance(Place from, Place to) {
        if (isWall(from.x(), from.y()) || isWall(to.x(), to.y())) {
            return Double.POSITIVE_INFINITY;
        }
        return distances
                .computeIfAbsent(new Spot(to.x(), to.y()), goal -> {
                    channel.send(List.of("distances", goal.x(), goal.y()));
                    return channel.receive().stream()
                            .mapToDouble(cost -> cost.isEmpty() ? Double.POSITIVE_INFINITY : Double.parseDouble(cost))
                            .toArray();
                })[from.y() * width() + from.x()];
    }
}
