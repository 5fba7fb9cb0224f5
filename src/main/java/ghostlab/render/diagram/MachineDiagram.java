package ghostlab.render.diagram;

import ghostlab.game.Ghost;
import ghostlab.ghost.machine.Machine;
import ghostlab.ghost.machine.State;
import ghostlab.ghost.machine.Transition;
import ghostlab.render.draw.Draw;
import ghostlab.render.draw.Look;
import ghostlab.render.draw.Palette;
import ghostlab.replay.Band;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A state machine drawn from its declared transitions. Arrows carry the numbers of their rows in the table. Those that
 * the ghost can take now, and the one that it took last, stand out.
 */
public final class MachineDiagram {
    /** With more arrows than this, only those that stand out are numbered. */
    private static final int MOST_NUMBERED = 10;

    private static final double[] BADGE_PLACES = {0.5, 0.4, 0.6, 0.3, 0.7, 0.22, 0.78, 0.14};

    private enum Emphasis {
        IDLE,
        POSSIBLE,
        TAKEN
    }

    /** All the transitions from one state to another. The line of one that returns to its state is a point. */
    private record Arrow(Line2D line, String numbers, Emphasis emphasis) {}

    private final Graphics2D g;
    private final Look look;
    private final Machine machine;
    private final Map<String, Rectangle2D> boxes = new HashMap<>();

    private MachineDiagram(Graphics2D g, Rectangle area, Machine machine, Look look) {
        this.g = g;
        this.look = look;
        this.machine = machine;
        int count = machine.states().size();
        double boxWidth = Math.min(
                area.width / 3.2,
                machine.states().stream()
                                .mapToInt(state -> Draw.width(g, state.name(), look.strong()))
                                .max()
                                .orElse(0)
                        + look.px(18));
        double boxHeight = look.px(26);
        // The states stand on a ring, stretched until it touches the sides of the area.
        double[] angles = IntStream.range(0, count)
                .mapToDouble(at -> Math.PI * (2.0 * at / count - 0.5 - 1.0 / count))
                .toArray();
        double widest = Math.max(
                0.1,
                Arrays.stream(angles)
                        .map(angle -> Math.abs(Math.cos(angle)))
                        .max()
                        .orElse(1));
        DoubleSummaryStatistics heights = Arrays.stream(angles).map(Math::sin).summaryStatistics();
        for (int at = 0; at < count; at++) {
            double x = area.getCenterX() + Math.cos(angles[at]) / widest * (area.width - boxWidth - look.px(8)) / 2;
            double down =
                    count < 3 ? 0.5 : (Math.sin(angles[at]) - heights.getMin()) / (heights.getMax() - heights.getMin());
            double y = area.y + look.px(8) + down * (area.height - boxHeight - look.px(16));
            boxes.put(
                    machine.states().get(at).name(), new Rectangle2D.Double(x - boxWidth / 2, y, boxWidth, boxHeight));
        }
    }

    /** The height that a machine's diagram needs. */
    public static int height(Machine machine, Look look) {
        return look.px(
                machine.states().size() < 3 ? 80 : 40 + 30 * machine.states().size());
    }

    public static void paint(Graphics2D g, Rectangle area, Ghost ghost, Look look) {
        MachineDiagram diagram = new MachineDiagram(g, area, ghost.plan().machine(), look);
        List<Arrow> arrows = diagram.arrows(ghost);
        arrows.forEach(diagram::paintArrow);
        diagram.machine.states().forEach(state -> diagram.paintState(state, ghost));
        diagram.paintBadges(arrows.stream()
                .filter(arrow -> arrows.size() <= MOST_NUMBERED || arrow.emphasis() != Emphasis.IDLE)
                .toList());
    }

    private Rectangle2D box(String state) {
        return Objects.requireNonNull(boxes.get(state));
    }

    /** The faintest come first. */
    private List<Arrow> arrows(Ghost ghost) {
        Map<List<String>, List<Transition>> groups = machine.transitions().stream()
                .collect(Collectors.groupingBy(
                        transition -> List.of(transition.from(), transition.to()),
                        LinkedHashMap::new,
                        Collectors.toList()));
        return groups.values().stream()
                .map(group -> arrow(group, ghost))
                .sorted(Comparator.comparing(Arrow::emphasis))
                .toList();
    }

    private Arrow arrow(List<Transition> group, Ghost ghost) {
        Transition first = group.get(0);
        String numbers = group.stream()
                .map(each -> Integer.toString(machine.transitions().indexOf(each) + 1))
                .collect(Collectors.joining(","));
        Emphasis untaken = first.from().equals(ghost.mode().state().name()) ? Emphasis.POSSIBLE : Emphasis.IDLE;
        Emphasis emphasis =
                group.stream().anyMatch(each -> each.equals(ghost.mode().cause())) ? Emphasis.TAKEN : untaken;
        Rectangle2D from = box(first.from());
        if (first.from().equals(first.to())) {
            Point2D corner = new Point2D.Double(from.getMaxX() - look.px(14), from.getY());
            return new Arrow(new Line2D.Double(corner, corner), "↻" + numbers, emphasis);
        }
        return new Arrow(between(from, box(first.to())), numbers, emphasis);
    }

    private Line2D between(Rectangle2D from, Rectangle2D to) {
        double dx = to.getCenterX() - from.getCenterX();
        double dy = to.getCenterY() - from.getCenterY();
        double length = Math.hypot(dx, dy);
        // Each arrow keeps to its right, so a pair of opposite ones do not overlap.
        double x = from.getCenterX() - dy / length * look.px(7);
        double y = from.getCenterY() + dx / length * look.px(7);
        double start = 0;
        while (start < 1 && grown(from).contains(x + dx * start, y + dy * start)) {
            start += 1 / length;
        }
        double end = 1;
        while (end > start && grown(to).contains(x + dx * end, y + dy * end)) {
            end -= 1 / length;
        }
        return new Line2D.Double(x + dx * start, y + dy * start, x + dx * end, y + dy * end);
    }

    private static Point2D along(Line2D line, double share) {
        return new Point2D.Double(
                line.getX1() + (line.getX2() - line.getX1()) * share,
                line.getY1() + (line.getY2() - line.getY1()) * share);
    }

    private Color colourOf(Arrow arrow) {
        Palette palette = look.palette();
        return switch (arrow.emphasis()) {
            case TAKEN -> palette.accent;
            case POSSIBLE -> palette.text;
            case IDLE -> Palette.mix(palette.panel, palette.quiet, 0.45f);
        };
    }

    private void paintArrow(Arrow arrow) {
        Line2D line = arrow.line();
        double length = line.getP1().distance(line.getP2());
        if (length > 0) {
            double width = switch (arrow.emphasis()) {
                case TAKEN -> 2.6;
                case POSSIBLE -> 1.6;
                case IDLE -> 1;
            };
            Draw.draw(
                    g,
                    colourOf(arrow),
                    Draw.solid(width * look.scale()),
                    new Line2D.Double(line.getP1(), along(line, 1 - look.px(5) / length)));
            Draw.fill(
                    g,
                    colourOf(arrow),
                    Draw.arrowhead(
                            line.getX2(),
                            line.getY2(),
                            line.getX2() - line.getX1(),
                            line.getY2() - line.getY1(),
                            look.px(5 + 1.6 * width)));
        }
    }

    /** Each number slides along its arrow to where it hides least. */
    private void paintBadges(List<Arrow> arrows) {
        List<Rectangle2D> occupied = new ArrayList<>(boxes.values());
        for (Arrow arrow : arrows) {
            ToLongFunction<Rectangle2D> hidden =
                    place -> occupied.stream().filter(place::intersects).count() * arrows.size()
                            + arrows.stream()
                                    .filter(other -> other.line().intersects(place))
                                    .count();
            Rectangle2D badge = Arrays.stream(BADGE_PLACES)
                    .mapToObj(share -> along(arrow.line(), share))
                    .map(point -> Draw.tagBounds(g, arrow.numbers(), look.small(), point.getX(), point.getY()))
                    .min(Comparator.comparingLong(hidden))
                    .orElseThrow();
            occupied.add(badge);
            boolean idle = arrow.emphasis() == Emphasis.IDLE;
            Draw.tag(
                    g,
                    arrow.numbers(),
                    look.small(),
                    idle ? look.palette().text : look.palette().panel,
                    idle ? look.palette().raised : colourOf(arrow),
                    badge.getCenterX(),
                    badge.getCenterY());
        }
    }

    private Rectangle2D grown(Rectangle2D box) {
        int margin = look.px(4);
        return new Rectangle2D.Double(
                box.getX() - margin, box.getY() - margin, box.getWidth() + 2 * margin, box.getHeight() + 2 * margin);
    }

    private void paintState(State state, Ghost ghost) {
        Rectangle2D box = box(state.name());
        boolean current = state.equals(ghost.mode().state());
        Color colour = look.palette().of(Band.of(0, ghost.id(), machine, state));
        Shape shape = Draw.rounded(box.getX(), box.getY(), box.getWidth(), box.getHeight(), box.getHeight() / 2);
        Draw.fill(g, current ? colour : Palette.mix(look.palette().panel, colour, 0.25f), shape);
        Draw.draw(g, current ? look.palette().text : colour, Draw.solid(look.px(current ? 2.4 : 1.2)), shape);
        Font font = current ? look.strong() : look.body();
        Draw.write(
                g,
                Draw.fit(g, state.name(), font, box.getWidth() - look.px(8)),
                font,
                current ? Color.WHITE : look.palette().text,
                box.getCenterX(),
                box.getCenterY(),
                0.5);
    }
}
