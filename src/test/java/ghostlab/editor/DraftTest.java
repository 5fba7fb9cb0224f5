package ghostlab.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ghostlab.dice.Dice;
import ghostlab.files.BadInputException;
import ghostlab.files.FileVersion;
import ghostlab.kit.state.Runner;
import ghostlab.maze.Cell;
import ghostlab.maze.Grid;
import ghostlab.maze.Maze;
import ghostlab.maze.Tile;
import ghostlab.maze.generate.MazeKind;
import ghostlab.maze.io.MazeReader;
import ghostlab.maze.io.MazeWriter;
import ghostlab.search.trace.Outcome;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DraftTest {
    private final Draft draft = new Draft(Draft.blank(7, 5), Runner.AT_ONCE);

    private void stroke(Pencil.Tool tool, Brush brush, Pencil.Mirror mirror, String tiles) {
        draft.setPencil(new Pencil(tool, brush, 4, mirror));
        List<Tile> path = Tile.parseAll(tiles, 9);
        draft.beginStroke(path.get(0));
        path.stream().skip(1).forEach(draft::continueStroke);
        draft.endStroke();
    }

    private void paint(Brush brush, String tiles) {
        stroke(Pencil.Tool.FREEHAND, brush, Pencil.Mirror.NONE, tiles);
    }

    private String drawing() {
        return MazeWriter.write(draft.maze()).replaceFirst("(?s).*\n\n", "");
    }

    @Test
    void aFirstStrokeCanBeUndoneWhileItIsStillHeld() {
        Maze before = draft.maze();
        draft.beginStroke(new Tile(2, 2));
        assertThat(draft.canUndo()).isTrue();
        draft.undo();
        assertThat(draft.maze()).isEqualTo(before);
    }

    private MazeReview review() {
        return Objects.requireNonNull(draft.review());
    }

    private Outcome livePath() {
        return Objects.requireNonNull(review().path()).outcome();
    }

    @Test
    void aFastFreehandStrokeLeavesNoGapsAndIsOneStepToUndo() {
        String before = drawing();
        paint(Brush.MUD, "1,1 4,1 4,3");
        assertThat(drawing()).isEqualTo("""
                #######
                #4444.#
                #...4.#
                #...4.#
                #######
                """);
        draft.undo();
        assertThat(drawing()).isEqualTo(before);
        assertThat(draft.canUndo()).isFalse();
    }

    @Test
    void aLineKeepsOnlyWhereTheDragEnded() {
        stroke(Pencil.Tool.LINE, Brush.DOOR, Pencil.Mirror.NONE, "1,2 5,3 3,2");
        assertThat(drawing()).isEqualTo("""
                #######
                #.....#
                #---..#
                #.....#
                #######
                """);
    }

    @Test
    void aRectangleIsHollowAndFillStopsAtItsRim() {
        stroke(Pencil.Tool.RECTANGLE, Brush.WALL, Pencil.Mirror.NONE, "4,3 1,1");
        stroke(Pencil.Tool.FILL, Brush.PELLET, Pencil.Mirror.NONE, "2,2");
        assertThat(drawing()).isEqualTo("""
                #######
                #####.#
                ##OO#.#
                #####.#
                #######
                """);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"NONE|2,1", "ACROSS|2,1 4,1", "DOWN|2,1 2,3", "BOTH|2,1 4,1 2,3 4,3"})
    void aMirrorRepeatsTheStroke(Pencil.Mirror mirror, String painted) {
        stroke(Pencil.Tool.FREEHAND, Brush.PELLET, mirror, "2,1");
        Grid grid = draft.maze().grid();
        assertThat(grid.tilesOf(Cell.PELLET).mapToObj(grid::tile)).isEqualTo(Tile.parseAll(painted, 4));
    }

    @Test
    void aMarkFollowsTheDragOpensAWallAndIsTakenAwayByASecondClick() {
        paint(Brush.PLAYER, "0,0 0,2");
        paint(Brush.GHOST, "3,3");
        paint(Brush.GHOST, "4,3");
        paint(Brush.GHOST, "3,3");
        assertThat(drawing()).startsWith("#######\n#.....#\nP.....#\n");
        assertThat(draft.maze().marks().ghosts()).containsExactly(new Tile(4, 3));
    }

    @Test
    void resizingKeepsTheTopLeftDropsMarksThatAreCutOffAndCanBeUndone() {
        paint(Brush.PLAYER, "5,3");
        Maze before = draft.maze();
        draft.change(Draft.resized(draft.maze(), 4, 6));
        assertThat(drawing()).isEqualTo("####\n#...\n#...\n#...\n####\n####\n");
        assertThat(draft.maze().marks().player()).isNull();
        assertThatThrownBy(() -> Draft.resized(draft.maze(), 2049, 5)).isInstanceOf(BadInputException.class);
        draft.undo();
        assertThat(draft.maze()).isEqualTo(before);
    }

    @Test
    void theLivePathAndTheFaultsFollowTheWalls() {
        paint(Brush.PLAYER, "1,1");
        paint(Brush.GOAL, "5,1");
        assertThat(livePath().steps()).isEqualTo(4);
        paint(Brush.WALL, "4,1 4,2");
        assertThat(livePath().steps()).isEqualTo(8);
        paint(Brush.WALL, "4,3");
        assertThat(livePath().found()).isFalse();
        assertThat(review().survey().faults().stream().mapToObj(draft.maze().grid()::tile))
                .isEqualTo(Tile.parseAll("5,1 5,2 5,3", 3));
    }

    @Test
    void workIsUnsavedOnlyWhileItDiffersFromTheFileAndANewStrokeEndsRedo() {
        paint(Brush.DOT, "1,1");
        assertThat(draft.isUnsaved() || draft.canUndo())
                .as("a stroke that changes nothing counts")
                .isFalse();
        paint(Brush.WALL, "1,1");
        draft.savedAs(draft.maze(), new FileVersion("mine.txt", 0));
        draft.undo();
        assertThat(draft.isUnsaved()).isTrue();
        draft.redo();
        assertThat(draft.isUnsaved()).isFalse();
        draft.undo();
        paint(Brush.WALL, "2,2");
        assertThat(draft.canRedo()).isFalse();
    }

    @Test
    void seededScribblesAlwaysSaveAndOpenAgainAndUndoToTheStart() {
        Dice dice = new Dice(5);
        for (int round = 0; round < 10; round++) {
            Maze first = MazeKind.PACMAN.generate(14, 11, round);
            draft.open(first, null);
            for (int step = 0; step < 40; step++) {
                Grid grid = draft.maze().grid();
                stroke(
                        Pencil.Tool.values()[dice.roll(4)],
                        Brush.values()[dice.roll(Brush.values().length)],
                        Pencil.Mirror.values()[dice.roll(4)],
                        grid.tile(dice.roll(grid.size())) + " " + grid.tile(dice.roll(grid.size())));
                if (step % 10 == 9) {
                    draft.change(Draft.resized(draft.maze(), 1 + dice.roll(15), 1 + dice.roll(15)));
                }
                assertThat(MazeReader.parse(MazeWriter.write(draft.maze()))).isEqualTo(draft.maze());
            }
            while (draft.canUndo()) {
                draft.undo();
            }
            assertThat(draft.maze()).isEqualTo(first);
        }
    }
}
