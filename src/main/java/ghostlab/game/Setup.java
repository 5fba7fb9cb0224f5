package ghostlab.game;

import ghostlab.files.Names;
import ghostlab.ghost.Steering;
import ghostlab.ghost.lineup.Lineup;
import ghostlab.maze.Maze;
import ghostlab.maze.Playfield;
import ghostlab.maze.io.MazeReader;

/** All that a game starts from. With its commands, it gives the same state at every tick on any machine. */
public record Setup(Playfield field, Lineup lineup, int level, long seed, boolean invulnerable) {
    public Setup {
        Names.requireBetween(level, 1, Level.LAST_TO_START_ON, "the level");
    }

    public static Setup of(Maze maze, Lineup lineup, long seed) {
        return new Setup(Playfield.of(maze), lineup, 1, seed, false);
    }

    /** The game that the window opens on. With this seed its first chase starts from afar, and runs 13 seconds before a pellet. */
    public static Setup opening() {
        return of(MazeReader.bundled("classic"), Lineup.classic(Steering.ASTAR), 124);
    }

    public Setup withSeed(long newSeed) {
        return new Setup(field, lineup, level, newSeed, invulnerable);
    }

    public Setup with(Lineup newLineup) {
        return new Setup(field, newLineup, level, seed, invulnerable);
    }

    public Setup with(Playfield newField) {
        return new Setup(newField, lineup, level, seed, invulnerable);
    }
}
