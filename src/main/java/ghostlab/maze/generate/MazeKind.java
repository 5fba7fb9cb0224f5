package ghostlab.maze.generate;

import ghostlab.dice.Dice;
import ghostlab.files.Names;
import ghostlab.maze.Grid;
import ghostlab.maze.Maze;

/** The kinds of maze that can be generated, with the least and the usual size of each. */
public enum MazeKind {
    /** Symmetric, connected, with no dead ends, a house and a tunnel. */
    PACMAN(13, 11, 28, 31),
    /** Corridors with exactly one way between any two tiles. */
    PERFECT(5, 5, 31, 21),
    /** Open rooms joined by narrow doorways. */
    ROOMS(5, 5, 33, 25),
    /** An open field with a quarter of its tiles walled at random. */
    SCATTER(5, 5, 32, 24),
    /** Open ground between large rounded obstacles. */
    CAVES(5, 5, 48, 32);

    public final int leastWidth;
    public final int leastHeight;
    public final int usualWidth;
    public final int usualHeight;

    MazeKind(int leastWidth, int leastHeight, int usualWidth, int usualHeight) {
        this.leastWidth = leastWidth;
        this.leastHeight = leastHeight;
        this.usualWidth = usualWidth;
        this.usualHeight = usualHeight;
    }

    public Maze generate(int width, int height, long seed) {
        String kind = Names.of(this);
        Plot plot = new Plot(
                Names.requireBetween(width, leastWidth, Grid.MAX_SIDE, "the width of a " + kind + " maze"),
                Names.requireBetween(height, leastHeight, Grid.MAX_SIDE, "the height of a " + kind + " maze"));
        Dice dice = Dice.stream(seed, ordinal());
        String name = kind + " " + width + "x" + height + " seed " + seed;
        if (this == PACMAN) {
            return new ArcadeLayout(plot, dice).build(name);
        }
        if (this == SCATTER) {
            plot.strew((x, y) -> dice.roll(4) == 0);
        } else if (this == CAVES) {
            Caves.carve(plot, dice);
        } else {
            Chambers.carve(plot, dice, this == PERFECT ? 1 : 7, this == PERFECT ? 0 : 60);
        }
        return plot.cornerToCorner(name);
    }
}
