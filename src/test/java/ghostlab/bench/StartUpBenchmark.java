package ghostlab.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.formdev.flatlaf.FlatDarkLaf;
import ghostlab.ChildJvm;
import ghostlab.Main;
import ghostlab.experiment.Summary;
import ghostlab.render.draw.Fonts;
import java.awt.Dimension;
import java.awt.FlowLayout;
import java.awt.Font;
import java.awt.Frame;
import java.awt.Toolkit;
import java.io.IOException;
import java.util.List;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;

/** The time from starting a JVM to its first painted frame: ours, and an empty FlatLaf window's with the same fonts. */
public final class StartUpBenchmark {
    private static final int ROUNDS = 9;

    private StartUpBenchmark() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        double[] empty = new double[ROUNDS];
        double[] ours = new double[ROUNDS];
        // The round before the first fills the system's file and font caches.
        for (int round = -1; round < ROUNDS; round++) {
            empty[Math.max(0, round)] = millisToFirstFrame("empty");
            ours[Math.max(0, round)] = millisToFirstFrame("ghostlab");
        }
        double baseline = Summary.of(empty).median();
        double median = Summary.of(ours).median();
        Benchmarks.report(
                "first frame",
                "%.0f ms against %.0f ms, %.2fx".formatted(median, baseline, median / baseline),
                "1.5x",
                median <= 1.5 * baseline);
    }

    private static double millisToFirstFrame(String window) throws IOException, InterruptedException {
        ProcessBuilder jvm = ChildJvm.of("-Duser.home=" + Benchmarks.scratchFolder(), Child.class, window);
        long began = System.nanoTime();
        Process child = jvm.start();
        assertThat(child.inputReader().readLine()).isEqualTo("painted");
        double millis = (System.nanoTime() - began) / 1e6;
        child.waitFor();
        return millis;
    }

    /** Opens one of the two windows, says when it is on the screen, and ends. */
    public static final class Child {
        private Child() {}

        public static void main(String[] args) {
            if (args[0].equals("empty")) {
                SwingUtilities.invokeLater(Child::openEmpty);
            } else {
                Main.main(new String[0]);
            }
            SwingUtilities.invokeLater(() -> Benchmarks.onPaint(
                    ((JFrame) Frame.getFrames()[0]).getLayeredPane(), () -> SwingUtilities.invokeLater(Child::finish)));
        }

        private static void openEmpty() {
            UIManager.put("defaultFont", Fonts.plain(13));
            FlatDarkLaf.setup();
            JFrame frame = new JFrame();
            frame.setLayout(new FlowLayout());
            for (Font font : List.of(Fonts.plain(13), Fonts.bold(13), Fonts.mono(13))) {
                frame.add(new JLabel("GhostLab")).setFont(font);
            }
            Dimension screen = frame.getToolkit().getScreenSize();
            frame.setSize(screen.width * 9 / 10, screen.height * 9 / 10);
            frame.setVisible(true);
        }

        private static void finish() {
            Toolkit.getDefaultToolkit().sync();
            System.out.println("painted");
            Runtime.getRuntime().halt(0);
        }
    }
}
