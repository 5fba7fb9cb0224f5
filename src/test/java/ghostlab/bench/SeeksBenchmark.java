package ghostlab.bench;

import ghostlab.Mazes;
import ghostlab.autopilot.Autopilot;
import ghostlab.dice.Dice;
import ghostlab.game.AgentKind;
import ghostlab.game.Setup;
import ghostlab.game.Ticks;
import ghostlab.ghost.Steering;
import ghostlab.ghost.lineup.Lineup;
import ghostlab.kit.draw.Camera;
import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.Look;
import ghostlab.kit.draw.Viewport;
import ghostlab.maze.Playfield;
import ghostlab.play.paint.GameSheet;
import ghostlab.play.session.PlaySession;
import ghostlab.replay.Timeline;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.lang.management.ManagementFactory;
import java.util.stream.DoubleStream;

/** Seeking in an hour of classic play with A* ghosts, and the memory that one hour and two hold. */
public final class SeeksBenchmark {
    private static final int SEEKS = 3000;
    private static final int FRAMES = 1200;

    /** The board's share of a 1920x1080 window. */
    private static final Dimension BOARD = new Dimension(980, 840);

    private SeeksBenchmark() {}

    public static void main(String[] args) {
        Setup setup = new Setup(Playfield.of(Mazes.CLASSIC), Lineup.classic(Steering.ASTAR), 1, 1, true);
        double frame = millisToPaint(setup);
        double before = megabytesInUse();
        Timeline timeline = new Timeline(setup, true);
        playAnHour(timeline);
        double oneHour = megabytesInUse() - before;

        Dice dice = new Dice(1);
        seekAbout("99 of 100 seeks, JIT cold", timeline, dice, frame);
        seekAbout("99 of 100 seeks, JIT warm", timeline, dice, frame);
        Benchmarks.report("an hour's history", "%.1f MB".formatted(oneHour), "50 MB", oneHour < 50);

        timeline.seek(Ticks.PER_HOUR);
        playAnHour(timeline);
        double twoHours = megabytesInUse() - before;
        Benchmarks.report(
                "two hours' history",
                "%.1f MB for %,d ticks".formatted(twoHours, timeline.tick()),
                "in proportion, to 10%",
                twoHours < 2.2 * oneHour);
    }

    private static void seekAbout(String what, Timeline timeline, Dice dice, double frame) {
        double[] seeks = DoubleStream.generate(
                        () -> Benchmarks.millisOf(() -> timeline.seek(dice.roll(Ticks.PER_HOUR))))
                .limit(SEEKS)
                .sorted()
                .toArray();
        double slow = seeks[SEEKS * 99 / 100];
        Benchmarks.report(what, "under %.2f ms; a frame takes %.2f ms".formatted(slow, frame), "a frame", slow < frame);
    }

    private static void playAnHour(Timeline timeline) {
        Autopilot autopilot = new Autopilot(AgentKind.CAREFUL);
        for (int tick = 0; tick < Ticks.PER_HOUR; tick++) {
            timeline.advance(autopilot);
        }
    }

    /** The mean over ordinary play, once the JIT has settled: the board alone, with its caches, into memory. */
    private static double millisToPaint(Setup setup) {
        PlaySession session = new PlaySession(setup);
        GameSheet sheet = new GameSheet();
        Graphics2D g =
                Draw.smooth(new BufferedImage(BOARD.width, BOARD.height, BufferedImage.TYPE_INT_RGB).createGraphics());
        Viewport view = new Camera()
                .viewport(setup.field().grid(), GameSheet.boardArea(BOARD.width, BOARD.height, Look.STANDARD), 0);
        return DoubleStream.generate(() -> {
                    session.playhead().elapse(1);
                    return Benchmarks.millisOf(
                            () -> sheet.paint(g, BOARD.width, BOARD.height, session.frame(), view, Look.STANDARD));
                })
                .skip(FRAMES)
                .limit(FRAMES)
                .average()
                .orElseThrow();
    }

    private static double megabytesInUse() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1e6;
    }
}
