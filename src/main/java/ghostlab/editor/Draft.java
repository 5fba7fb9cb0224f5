package ghostlab.editor;

import ghostlab.files.FileVersion;
import ghostlab.kit.state.Observable;
import ghostlab.kit.state.Runner;
import ghostlab.kit.state.UndoHistory;
import ghostlab.kit.words.Words;
import ghostlab.maze.Cell;
import ghostlab.maze.Grid;
import ghostlab.maze.Marks;
import ghostlab.maze.Maze;
import ghostlab.maze.Tile;
import ghostlab.maze.Wrap;
import ghostlab.search.loop.Searcher;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The maze in the editor, with its history and a running check of it. */
public final class Draft extends Observable {

    private final Runner runner;
    private final Searcher searcher = new Searcher();
    private final UndoHistory<Maze> history =
            new UndoHistory<>(each -> each.grid().size());
    private Maze maze;
    private @Nullable Maze saved;
    private @Nullable FileVersion file;
    private @Nullable MazeReview review;
    private List<String> readingNotes = List.of();
    private Pencil pencil = Pencil.FIRST;
    private @Nullable Maze beforeStroke;
    private Tile anchor = new Tile(0, 0);

    public Draft(Maze maze, Runner runner) {
        this.maze = maze;
        this.runner = runner;
        saved = maze;
        show(maze);
    }

    /** A walled yard of dots. */
    public static Maze blank(int width, int height) {
        Grid grid = new Grid(width, height, Wrap.NONE, tile -> {
            boolean rim =
                    tile < width || tile >= width * (height - 1) || tile % width == 0 || tile % width == width - 1;
            return rim ? Cell.WALL : Cell.DOT;
        });
        return new Maze(Words.of("editor.untitled"), "", grid, Marks.NONE);
    }

    /** Starts on another maze. {@code from} is where Save writes, which must be a file in our own format, or null. */
    public void open(Maze opened, @Nullable FileVersion from) {
        history.clear();
        beforeStroke = null;
        saved = opened;
        file = from;
        review = null;
        readingNotes = List.of();
        show(opened);
    }

    /** What was assumed in reading the maze that was opened. */
    public List<String> readingNotes() {
        return readingNotes;
    }

    public void setReadingNotes(List<String> notes) {
        readingNotes = List.copyOf(notes);
        changed();
    }

    /** Notes that no file holds the maze that was opened. */
    public void markUnsaved() {
        saved = null;
        changed();
    }

    /** Makes a change that can be undone. */
    public void change(Maze next) {
        endStroke();
        if (!next.equals(maze)) {
            history.remember(maze);
            show(next);
        }
    }

    public void beginStroke(Tile tile) {
        endStroke();
        beforeStroke = maze;
        anchor = tile;
        continueStroke(tile);
    }

    /** Freehand adds to the stroke so far; the other tools redraw it from where it began. */
    public void continueStroke(Tile tile) {
        if (beforeStroke != null) {
            boolean freehand =
                    pencil.tool() == Pencil.Tool.FREEHAND && !pencil.brush().isMark();
            show(pencil.stroke(freehand ? maze : beforeStroke, anchor, tile));
            anchor = freehand ? tile : anchor;
        }
    }

    public void endStroke() {
        Maze before = beforeStroke;
        beforeStroke = null;
        if (before != null && !before.equals(maze)) {
            history.remember(before);
            changed();
        }
    }

    /** The work of filling from a tile, which in a large maze is for another thread. Its result is for {@link #change}. */
    public Supplier<Maze> filling(Tile tile) {
        Maze before = maze;
        Pencil held = pencil;
        return () -> held.stroke(before, tile, tile);
    }

    /** Keeps the top left corner. New tiles are wall. */
    public static Maze resized(Maze maze, int width, int height) {
        Grid old = maze.grid();
        return maze.with(new Grid(width, height, old.wrap(), tile -> old.cell(new Tile(tile % width, tile / width))));
    }

    public void undo() {
        endStroke();
        show(history.undo(maze));
    }

    public void redo() {
        show(history.redo(maze));
    }

    public boolean canUndo() {
        return history.canUndo() || (beforeStroke != null && !beforeStroke.equals(maze));
    }

    public boolean canRedo() {
        return history.canRedo() && beforeStroke == null;
    }

    private void show(Maze next) {
        maze = next;
        runner.submit(() -> MazeReview.of(next, searcher), done -> {
            review = done;
            changed();
        });
        changed();
    }

    /** Notes that a maze has been written to a file. */
    public void savedAs(Maze written, FileVersion to) {
        saved = written;
        file = to;
        changed();
    }

    public boolean isUnsaved() {
        return !isSaved(maze);
    }

    public boolean isSaved(Maze version) {
        return version.equals(saved);
    }

    public @Nullable FileVersion file() {
        return file;
    }

    public Maze maze() {
        return maze;
    }

    /** The latest review, which in a large maze may be a stroke behind. */
    public @Nullable MazeReview review() {
        return review;
    }

    public Pencil pencil() {
        return pencil;
    }

    public void setPencil(Pencil next) {
        endStroke();
        pencil = next;
        changed();
    }
}
