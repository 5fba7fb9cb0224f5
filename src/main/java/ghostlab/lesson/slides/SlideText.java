package ghostlab.lesson.slides;

import ghostlab.files.Markdown;
import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.Fonts;
import ghostlab.kit.draw.Images;
import ghostlab.kit.draw.Palette;
import ghostlab.kit.export.MarkedFormula;
import ghostlab.lesson.format.Part;
import java.awt.Color;
import java.awt.Font;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.parser.Parser;

/** Lays a step's prose, listings and pictures out as rows, in one size of type. {@link Lines} sets each paragraph. */
record SlideText(double size, Palette palette) {
    private static final Parser PARSER =
            Parser.builder().extensions(List.of(TablesExtension.create())).build();

    List<Row> rows(List<Part> parts, int width) {
        return spaced(
                parts.stream().map(part -> {
                    if (part instanceof Part.Prose prose) {
                        return blocks(PARSER.parse(MarkedFormula.onOneLine(prose.markdown())), width);
                    }
                    return part instanceof Part.Listing listing
                            ? listing(listing.code(), width)
                            : picture((Part.Picture) part, width);
                }),
                0.6);
    }

    static Stream<Node> childrenOf(Node parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext);
    }

    /** Blocks one after another, with so many heights of the type between them. */
    private List<Row> spaced(Stream<List<Row>> blocks, double gap) {
        return blocks.filter(block -> !block.isEmpty())
                .flatMap(block -> Stream.concat(Stream.of(Row.gap(size * gap)), block.stream()))
                .skip(1)
                .toList();
    }

    private List<Row> blocks(Node parent, int width) {
        return spaced(childrenOf(parent).map(block -> block(block, width)), 0.6);
    }

    private List<Row> block(Node block, int width) {
        if (block instanceof Paragraph || block instanceof Heading) {
            return Lines.of(
                    block, block instanceof Heading ? Fonts.bold(size) : Fonts.plain(size), palette.text, width);
        } else if (block instanceof ListBlock) {
            return list(block, width);
        } else if (block instanceof TableBlock) {
            return table(block, width);
        } else if (block instanceof FencedCodeBlock code) {
            return listing(code.getLiteral(), width);
        } else if (block instanceof IndentedCodeBlock code) {
            return listing(code.getLiteral(), width);
        } else if (block instanceof HtmlBlock html) {
            return listing(html.getLiteral(), width);
        }
        return block instanceof BlockQuote ? quotation(block, width) : blocks(block, width);
    }

    /** Lists inside lists stop moving in before they run out of room. */
    private int indent(int width, double heights) {
        return width > size * 8 ? (int) (size * heights) : 0;
    }

    private List<Row> quotation(Node quote, int width) {
        int indent = indent(width, 0.7);
        return blocks(quote, width - indent).stream()
                .map(row -> row.indented(indent)
                        .with(g ->
                                Draw.fill(g, palette.accent, new Rectangle2D.Double(0, 0, size / 6, row.height() + 1))))
                .toList();
    }

    private List<Row> list(Node list, int width) {
        int indent = indent(width, 1.4);
        List<Node> items = childrenOf(list).toList();
        return spaced(
                IntStream.range(0, items.size()).mapToObj(at -> {
                    List<Row> rows = new ArrayList<>(blocks(items.get(at), width - indent));
                    rows.replaceAll(row -> row.indented(indent));
                    String mark = list instanceof OrderedList ordered
                            ? (Objects.requireNonNullElse(ordered.getMarkerStartNumber(), 1) + at) + "."
                            : "•";
                    Piece marker = new TextPiece(mark, Fonts.plain(size), palette.quiet);
                    if (!rows.isEmpty()) {
                        rows.set(0, rows.get(0).with(g -> marker.paint(g, 0, marker.ascent())));
                    }
                    return rows;
                }),
                0.25);
    }

    private List<Row> table(Node table, int width) {
        List<Row> rows = new ArrayList<>();
        for (Node line : childrenOf(table).flatMap(SlideText::childrenOf).toList()) {
            int column = width / (int) childrenOf(line).count();
            Font font = rows.isEmpty() ? Fonts.bold(size * 0.85) : Fonts.plain(size * 0.85);
            List<List<Row>> cells = childrenOf(line)
                    .map(cell -> Lines.of(cell, font, palette.text, column - (int) (size / 3)))
                    .toList();
            double height =
                    size * 0.4 + cells.stream().mapToDouble(Row::heightOf).max().orElse(0);
            rows.add(new Row(height, g -> {
                IntStream.range(0, cells.size()).forEach(at -> Row.paint(g, cells.get(at), at * column, size * 0.2));
                Draw.fill(g, palette.raised, new Rectangle2D.Double(0, height - 2, width, 2));
            }));
        }
        return rows;
    }

    /** The type shrinks a little to fit the longest line, and past that the line wraps. */
    private List<Row> listing(String code, int width) {
        List<String> lines = code.replace("\t", "    ").lines().toList();
        int room = width - (int) size;
        int widest = lines.stream()
                .mapToInt(line -> Draw.width(line, Fonts.mono(size)))
                .reduce(1, Math::max);
        Font font = Fonts.mono(size * Math.max(0.55, Math.min(0.85, (room - 4.0) / widest)));
        double pitch = font.getSize2D() * 1.45;
        return lines.stream()
                .flatMap(line -> Draw.wrap(line, font, room).stream())
                .map(line -> new Row(pitch, g -> {
                    Draw.fill(g, palette.window, new Rectangle2D.Double(0, 0, width, pitch + 1));
                    Draw.write(g, line, font, palette.text, size / 2, pitch / 2, 0);
                }))
                .toList();
    }

    /** A picture shrinks with the type. Its words stand in for it if it cannot be read. */
    private List<Row> picture(Part.Picture picture, int width) {
        return Images.read(picture.file(), width)
                .map(image -> {
                    double scale =
                            Math.min(Math.min(2, (double) width / image.getWidth()), size * 14 / image.getHeight());
                    int across = (int) Math.ceil(image.getWidth() * scale);
                    int down = (int) Math.ceil(image.getHeight() * scale);
                    return List.of(new Row(down, g -> {
                        Draw.block(g, Color.WHITE, 0, 0, across, down);
                        g.drawImage(image, 0, 0, across, down, null);
                    }));
                })
                .orElseGet(() -> blocks(PARSER.parse(Markdown.literal(picture.words())), width));
    }
}
