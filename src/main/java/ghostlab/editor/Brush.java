package ghostlab.editor;

import ghostlab.maze.Cell;

/** What the editor's tools put down: a cell, or one of the marks. */
public enum Brush {
    WALL,
    FLOOR,
    DOT,
    PELLET,
    DOOR,
    MUD,
    PLAYER,
    GHOST,
    GOAL;

    public boolean isMark() {
        return ordinal() >= PLAYER.ordinal();
    }

    /** The cell that it leaves behind; marks stand on bare floor. */
    Cell cell(int mudCost) {
        return this == MUD ? Cell.mud(mudCost) : isMark() ? Cell.FLOOR : Cell.valueOf(name());
    }
}
