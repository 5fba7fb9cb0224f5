package ghostlab.lab.paths.window;

import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.Fonts;
import ghostlab.kit.draw.Look;
import ghostlab.kit.widget.TextPanel;
import ghostlab.kit.widget.TextWriter;
import ghostlab.kit.widget.Theme;
import ghostlab.kit.widget.Widgets;
import ghostlab.kit.words.Words;
import ghostlab.lab.paths.model.PathFrame;
import ghostlab.lab.paths.model.PathResults;
import ghostlab.lab.paths.model.PathSession;
import ghostlab.lab.paths.model.RaceWords;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** Beside a projected race: each pane's expansions as a number and a bar, and at the end the point in a sentence. */
final class RaceCard {
    /** In points. Any wider, and two classic mazes would have to shrink. */
    static final int WIDTH = 150;

    private final PathSession lab;
    private final JPanel card = Widgets.styled(new JPanel(null), "card");
    private final TextPanel page = new TextPanel("race.name", this::write);

    RaceCard(PathSession lab) {
        this.lab = lab;
        card.add(page);
    }

    JComponent component() {
        return card;
    }

    void place(int x, int width, int height) {
        int pad = Theme.look().px(8);
        card.setBounds(x, 0, width, height);
        page.setBounds(pad, pad, width - 2 * pad, height - 2 * pad);
        page.repaint();
    }

    private void write(TextWriter writer) {
        PathResults results = lab.results();
        List<PathFrame> frames = lab.frames();
        List<String> names = RaceWords.names(results);
        Look look = writer.look;
        writer.aside(Words.capitalised(
                Words.of(frames.get(0).step().trace().problem().noun(), "race.title")));
        for (int pane = 0; pane < frames.size(); pane++) {
            Color colour = look.palette().series(pane);
            Font large = Fonts.mono(look.px(frames.size() == 2 ? 26 : 18));
            writer.skip(3).write(names.get(pane), look.strong(), colour);
            writer.write(Words.number(frames.get(pane).step().expanded()), large, colour);
        }
        String point = RaceWords.point(results);
        Consumer<TextWriter> sentence = foot -> foot.skip(8).write(point, look.strong(), look.palette().text);
        // The sentence's room is kept from the start, so that the bars keep their scale.
        int left = page.getHeight() - writer.y() - TextWriter.measure(sentence, writer.width, look);
        paintBars(writer.g, writer.take(Math.max(look.px(70), left)), frames, look);
        if (frames.stream().allMatch(frame -> frame.step().isFinished())) {
            sentence.accept(writer);
        } else {
            writer.take(TextWriter.measure(sentence, writer.width, look));
        }
    }

    private static void paintBars(Graphics2D g, Rectangle area, List<PathFrame> frames, Look look) {
        int most = frames.stream()
                .mapToInt(frame -> frame.step().trace().finished().expanded())
                .reduce(1, Math::max);
        int pitch = area.width / frames.size();
        int foot = area.y + area.height;
        for (int pane = 0; pane < frames.size(); pane++) {
            int height = (int) Math.ceil((area.height - look.px(6))
                    * (double) frames.get(pane).step().expanded()
                    / most);
            Draw.block(g, look.palette().series(pane), pane * pitch + pitch / 10, foot - height, pitch * 4 / 5, height);
        }
        Draw.block(g, look.palette().quiet, 0, foot, area.width, look.px(1));
    }
}
