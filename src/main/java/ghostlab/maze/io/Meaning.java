package ghostlab.maze.io;

import ghostlab.maze.Cell;

/** What a cell of a maze file can stand for. */
public enum Meaning {
    WALL,
    FLOOR,
    DOT,
    PELLET,
    DOOR,
    /** A digit that is what its tile costs to enter. */
    MUD,
    PLAYER,
    GHOST,
    /** Where a search begins. Unlike a player, it is no sign of a Pac-Man maze. */
    START,
    GOAL;

    boolean isMark() {
        return ordinal() >= PLAYER.ordinal();
    }

    public boolean fits(String code) {
        return this != MUD || code.matches("[1-9]");
    }

    Cell cell(String code) {
        if (this == MUD) {
            return code.equals("1") ? Cell.FLOOR : Cell.mud(Integer.parseInt(code));
        }
        return isMark() ? Cell.FLOOR : Cell.valueOf(name());
    }
}
