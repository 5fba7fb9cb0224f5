package ghostlab.lab.paths.model;

import ghostlab.dice.Dice;
import ghostlab.files.FileKind;
import ghostlab.files.TextFiles;
import ghostlab.graph.GraphQuery;
import ghostlab.graph.io.DotWriter;
import ghostlab.graph.io.GraphReader;
import ghostlab.kit.board.Overlay;
import ghostlab.kit.scene.StepWriter;
import ghostlab.kit.words.Words;
import ghostlab.problem.ConfiguredSearch;
import ghostlab.problem.Moves;
import ghostlab.search.Algorithm;
import ghostlab.search.Problem;
import ghostlab.search.loop.Searcher;
import java.nio.file.Path;
import java.util.List;

/** A way through a graph. */
public record OnGraph(GraphQuery instance) implements PathProblem {
    /** A vertex or an edge takes about as much memory as this many tiles. */
    private static final long TILES_PER_EDGE = 40;

    @Override
    public String name() {
        return instance.name();
    }

    @Override
    public String teaches() {
        return instance.teaches();
    }

    @Override
    public Object board() {
        return instance.graph();
    }

    @Override
    public long weight() {
        return TILES_PER_EDGE * (instance.places() + instance.graph().edges().size());
    }

    @Override
    public int start() {
        return instance.start();
    }

    @Override
    public List<Integer> goals() {
        return instance.goals();
    }

    @Override
    public Problem.Noun noun() {
        return Problem.Noun.NODE;
    }

    @Override
    public Moves moves() {
        return Moves.FOUR;
    }

    @Override
    public List<Lens> lenses() {
        return List.of(Lens.NONE, Lens.TRUE_DISTANCE);
    }

    @Override
    public boolean offers(Overlay overlay) {
        return overlay != Overlay.COORDINATES && overlay != Overlay.PARENTS;
    }

    /** Its own h may be too high. */
    @Override
    public Algorithm exactAlgorithm() {
        return Algorithm.DIJKSTRA;
    }

    @Override
    public long[] trueCosts(Searcher searcher) {
        return instance.trueCosts(searcher);
    }

    /** The goals stay, since the h values were written for them. */
    @Override
    public PathProblem redrawn(Dice dice) {
        return new OnGraph(instance.between(dice.roll(instance.places()), goals()));
    }

    @Override
    public String task(ConfiguredSearch search) {
        return Words.of(
                "table.task.graph", search.placeName(start()), search.problem().goalName());
    }

    @Override
    public String hint() {
        return Words.of("graph.hint");
    }

    @Override
    public void write(StepWriter writer) {
        writer.asset(
                "graph",
                GraphReader.bundledNames(),
                name -> GraphReader.bundled(name).toDraw(note -> {}).equals(instance),
                () -> DotWriter.write(instance));
    }

    @Override
    public FileKind fileKind() {
        return FileKind.GRAPH;
    }

    /** A new graph takes its file's name. */
    @Override
    public String fileText(Path file) {
        return DotWriter.write(
                name().equals(Words.of("graph.new-name"))
                        ? new GraphQuery(TextFiles.stem(file.toString()), "", instance.graph(), start(), goals())
                        : instance);
    }
}
