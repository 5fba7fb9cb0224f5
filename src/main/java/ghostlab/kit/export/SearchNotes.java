package ghostlab.kit.export;

import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.Look;
import ghostlab.kit.draw.Palette;
import ghostlab.kit.words.SearchWords;
import ghostlab.kit.words.Words;
import ghostlab.search.Algorithm;
import ghostlab.search.trace.Node;
import ghostlab.search.trace.SearchStep;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.List;
import java.util.stream.Stream;

/** A search's frontier and the sentence for its step, painted beside or under its board. */
public final class SearchNotes {
    /** The sentence always has this many lines to itself, so that the frontier keeps its room from slide to slide. */
    private static final int SENTENCE_LINES = 7;

    private final Graphics2D g;
    private final SearchStep step;
    private final Look look;

    private SearchNotes(Graphics2D g, SearchStep step, Look look) {
        this.g = g;
        this.step = step;
        this.look = look;
    }

    /** Paints the notes in part of an area, and returns the rest, which is for the board. */
    public static Rectangle paint(Graphics2D g, Rectangle area, SearchStep step, Look usual) {
        boolean beside = area.width > area.height * 1.25;
        // A column down a whole slide has room for type that the back row can read.
        Look look = beside && area.height >= usual.px(500)
                ? new Look(usual.palette(), usual.scale() * 1.25f, false)
                : usual;
        Rectangle board = beside
                ? new Rectangle(area.x, area.y, area.width - Math.min(area.width * 2 / 5, look.px(225)), area.height)
                : new Rectangle(area.x, area.y, area.width, area.height - Math.min(area.height * 2 / 5, look.px(175)));
        Rectangle card = beside
                ? new Rectangle(area.x + board.width, area.y, area.width - board.width, area.height)
                : new Rectangle(area.x, area.y + board.height, area.width, area.height - board.height);
        card.grow(-look.px(6), -look.px(6));
        Draw.fill(g, look.palette().panel, Draw.rounded(card.x, card.y, card.width, card.height, look.px(6)));
        card.grow(-look.px(10), -look.px(8));
        SearchNotes notes = new SearchNotes(g, step, look);
        if (beside) {
            int foot = Math.min(card.height / 2, SENTENCE_LINES * Paragraph.pitch(look.body()));
            notes.paintFrontier(new Rectangle(card.x, card.y, card.width, card.height - foot - look.px(6)));
            notes.paintSentence(new Rectangle(card.x, card.y + card.height - foot, card.width, foot));
        } else {
            int half = card.width / 2 - look.px(12);
            notes.paintFrontier(new Rectangle(card.x, card.y, half, card.height));
            notes.paintSentence(new Rectangle(card.x + card.width - half, card.y, half, card.height));
        }
        return board;
    }

    private void paintSentence(Rectangle area) {
        Paragraph.paint(g, SearchWords.sentence(step), look.body(), look.palette().text, area);
    }

    /** A row for each entry that there is room for, with the next to leave first and lit. */
    private void paintFrontier(Rectangle area) {
        Palette palette = look.palette();
        Algorithm algorithm = step.trace().strategy().algorithm();
        int pitch = look.px(19);
        int room = Math.max(2, area.height / pitch - 2);
        List<Node> open = step.open(room + 1);
        int size = open.size() <= room ? open.size() : step.openCount();
        List<Node> listed = open.subList(0, size <= room ? size : room - 1);
        String heading = Draw.fit(Words.about("picture.frontier", algorithm.frontier, size), look.strong(), area.width);
        Draw.write(g, heading, look.strong(), palette.text, area.x, area.y + pitch / 2.0, 0);
        List<List<String>> values = Stream.concat(
                        Stream.of(SearchWords.valueNames(algorithm)),
                        listed.stream().map(node -> SearchWords.values(algorithm, node)))
                .toList();
        int column = look.px(8)
                + values.stream()
                        .flatMap(List::stream)
                        .mapToInt(value -> Draw.width(value, look.digits()))
                        .reduce(look.px(24), Math::max);
        Rectangle row = new Rectangle(area.x, area.y + pitch, area.width, pitch);
        paintRow(row, "", values.get(0), column, palette.quiet);
        for (int at = 0; at < listed.size(); at++) {
            row.y += pitch;
            if (at == 0 && !step.isFinished()) {
                Draw.fill(
                        g,
                        Palette.mix(palette.panel, palette.accent, 0.25f),
                        Draw.rounded(row.x - look.px(4), row.y, row.width + look.px(8), pitch, look.px(4)));
            }
            paintRow(row, step.trace().name(listed.get(at)), values.get(at + 1), column, palette.text);
        }
        if (size > listed.size()) {
            Draw.write(
                    g,
                    Words.of("frontier.more", size - listed.size()),
                    look.small(),
                    palette.quiet,
                    row.x,
                    row.getCenterY() + pitch,
                    0);
        }
    }

    /** Where not all the values fit, the last is the one that the list is sorted by. */
    private void paintRow(Rectangle row, String name, List<String> values, int column, Color ink) {
        int shown = values.size() * column + look.px(56) > row.width ? 1 : values.size();
        Draw.write(
                g,
                Draw.fit(name, look.body(), row.width - shown * column),
                look.body(),
                ink,
                row.x,
                row.getCenterY(),
                0);
        for (int back = 0; back < shown; back++) {
            Draw.write(
                    g,
                    values.get(values.size() - 1 - back),
                    look.digits(),
                    ink,
                    row.getMaxX() - back * column,
                    row.getCenterY(),
                    1);
        }
    }
}
