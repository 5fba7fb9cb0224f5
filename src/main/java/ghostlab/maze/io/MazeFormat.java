package ghostlab.maze.io;

/** The kinds of maze file, each with its alphabet. */
public enum MazeFormat {
    GHOSTLAB(Legend.EMPTY
            .with("#", Meaning.WALL)
            .with(" ", Meaning.FLOOR)
            .with(".", Meaning.DOT)
            .with("Oo", Meaning.PELLET)
            .with("-", Meaning.DOOR)
            .with("P", Meaning.PLAYER)
            .with("G", Meaning.GHOST)),
    BERKELEY(Legend.EMPTY
            .with("%", Meaning.WALL)
            .with(" ", Meaning.FLOOR)
            .with(".", Meaning.DOT)
            .with("o", Meaning.PELLET)
            .with("P", Meaning.PLAYER)
            .with("G1234", Meaning.GHOST)),
    PACAI(BERKELEY.alphabet.with("0", Meaning.PLAYER).with("56789", Meaning.GHOST)),
    START_GOAL(Legend.EMPTY
            .with("#", Meaning.WALL)
            .with(" .", Meaning.FLOOR)
            .with("S", Meaning.START)
            .with("EG", Meaning.GOAL)),
    MOVING_AI(Legend.EMPTY.with("@OTW", Meaning.WALL).with(".GS", Meaning.FLOOR)),
    CS50(Legend.EMPTY
            .with("#", Meaning.WALL)
            .with(" ", Meaning.FLOOR)
            .with("A", Meaning.START)
            .with("B", Meaning.GOAL));

    public final Legend alphabet;

    MazeFormat(Legend alphabet) {
        this.alphabet = alphabet;
    }
}
