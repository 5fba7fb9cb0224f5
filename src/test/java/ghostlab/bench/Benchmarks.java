package ghostlab.bench;

import java.awt.Graphics;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import javax.swing.JComponent;

/** What the benchmarks share. */
public final class Benchmarks {
    private Benchmarks() {}

    /** Prints a figure beside its goal. */
    public static void report(String what, String figure, String goal, boolean met) {
        System.out.printf("%-34s %-52s goal %s: %s%n", what, figure, goal, met ? "met" : "MISSED");
    }

    public static double millisOf(Runnable work) {
        long began = System.nanoTime();
        work.run();
        return (System.nanoTime() - began) / 1e6;
    }

    /** The median time of each of some contenders, which take turns so that a busy moment falls on all alike. The first rounds warm up. */
    public static double[] medianMillis(int rounds, List<Runnable> contenders) {
        double[][] times = new double[contenders.size()][rounds];
        for (int round = -rounds / 2; round < rounds; round++) {
            for (int at = 0; at < contenders.size(); at++) {
                times[at][Math.max(0, round)] = millisOf(contenders.get(at));
            }
        }
        return Stream.of(times)
                .mapToDouble(each -> DoubleStream.of(each).sorted().toArray()[rounds / 2])
                .toArray();
    }

    public static void compare(String what, double millis, double peer, double goal) {
        report(
                what,
                "%.2f ms against %.2f ms, %.2fx".formatted(millis, peer, peer / millis),
                goal + "x",
                peer >= goal * millis);
    }

    /** A settings folder of its own, so that the user's are neither used nor changed. */
    static Path scratchFolder() throws IOException {
        return Files.createDirectories(Path.of("target", "bench", "home").toAbsolutePath());
    }

    /** Lays an unseen pixel on a component, which tells whenever the component is painted. */
    static void onPaint(JComponent watched, Runnable listener) {
        JComponent pixel = new JComponent() {
            @Override
            protected void paintComponent(Graphics g) {
                listener.run();
            }
        };
        pixel.setSize(1, 1);
        watched.add(pixel, 0);
    }
}
