package ghostlab.student;

import java.util.List;
import java.util.Random;

/** What a ghost or the player sees as it chooses. */
public final class View extends Board {
    private final Random random;
    private List<String> fields = List.of();
    String note = "";
    String aim = "";

    View(Channel channel, long seed) {
        super(channel);
        random = new Random(seed);
    }

    void look(List<String> seen) {
        fields = seen;
        note = "";
        aim = "";
    }

    public int tick() {
        return Integer.parseInt(fields.get(0));
    }

    /** A ghost's state, such as "scatter" or "chase". */
    public String mode() {
        return fields.get(1);
    }

    /** Some of "up", "left", "down" and "right". */
    public List<String> exits() {
        return List.of(fields.get(2).split(" "));
    }

    public List<Spot> dots() {
        return Spot.parseAll(fields.get(3));
    }

    public List<Spot> pellets() {
        return Spot.parseAll(fields.get(4));
    }

    /** The tile at which the turn will be taken. */
    public Figure me() {
        return Figure.parse(fields.get(5));
    }

    public Figure player() {
        return Figure.parse(fields.get(6));
    }

    public List<Figure> ghosts() {
        return fields.stream().skip(7).map(Figure::parse).toList();
    }

    /** The tile one step from here, through a tunnel if need be. */
    public Spot step(String exit) {
        int dx = exit.equals("left") ? -1 : exit.equals("right") ? 1 : 0;
        int dy = exit.equals("up") ? -1 : exit.equals("down") ? 1 : 0;
        return new Spot(Math.floorMod(me().x() + dx, width()), Math.floorMod(me().y() + dy, height()));
    }

    /** Dice that roll alike for one seed of the game. */
    public Random random() {
        return random;
    }

    /** Gives the reason that Why shows. */
    public void say(String reason) {
        note = reason.substring(0, Math.min(200, reason.length()));
    }

    /** Marks a tile on the board as the target. */
    public void aim(Place tile) {
        aim = tile.x() + "," + tile.y();
    }
}
