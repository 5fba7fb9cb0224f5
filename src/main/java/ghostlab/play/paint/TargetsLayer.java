package ghostlab.play.paint;

import ghostlab.game.Actor;
import ghostlab.ghost.Answer;
import ghostlab.ghost.Steering;
import ghostlab.ghost.Target;
import ghostlab.ghost.Workings;
import ghostlab.ghost.steering.Decision;
import ghostlab.kit.draw.Art;
import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.PaintContext;
import ghostlab.kit.draw.Palette;
import ghostlab.play.model.GameFrame;
import ghostlab.problem.Query;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Each ghost's target. One that is out of sight stands at the edge, with an arrow and its coordinates. */
public final class TargetsLayer {
    /** The coordinates of a target that is out of sight, and where they would best stand. */
    private record Label(String text, Color colour, double x, double y) {}

    private TargetsLayer() {}

    public static void paint(PaintContext context, GameFrame frame) {
        List<Label> labels = new ArrayList<>();
        for (Decision decision : frame.decisions()) {
            Target target = decision.target();
            if (target != null) {
                paint(context, decision, target).ifPresent(labels::add);
            }
        }
        paintLabels(context, labels, frame.state().player());
        Answer player = frame.state().player().answer();
        if (player != null && !player.target().isEmpty()) {
            Point2D at = context.centre(player.target().get(0));
            Shape ring = Draw.disc(at.getX(), at.getY(), context.atLeast(0.6, 6));
            context.stroke(context.palette().floor, 0.22, ring);
            context.stroke(context.palette().player, 0.12, ring);
        }
    }

    /** Labels go over every marker, and move in from the edge until they are clear of Pac-Man and each other. */
    private static void paintLabels(PaintContext context, List<Label> labels, Actor player) {
        Font font = context.look().digits();
        double x = context.view().x(player.fineX() / 1000.0);
        double y = context.view().y(player.fineY() / 1000.0);
        List<Rectangle2D> taken = new ArrayList<>();
        taken.add(Draw.disc(x, y, ActorsLayer.radius(context)).getBounds2D());
        for (Label label : labels) {
            Rectangle2D box = Draw.tagBounds(label.text(), font, label.x(), label.y());
            double step = label.y() < context.view().area().getCenterY() ? 2 : -2;
            while (taken.stream().anyMatch(box::intersects)) {
                box.setRect(box.getX(), box.getY() + step, box.getWidth(), box.getHeight());
            }
            taken.add(box);
            context.tag(
                    label.text(), font, label.colour(), context.palette().floor, box.getCenterX(), box.getCenterY());
        }
    }

    private static Optional<Label> paint(PaintContext context, Decision decision, Target target) {
        Graphics2D g = context.g();
        Palette palette = context.palette();
        Color colour = palette.of(decision.ghost());
        Point2D real = context.centre(target.tile());
        boolean inSight = context.view().covered(context.grid()).contains(real);
        boolean onActor = decision.steering() != Steering.HOME
                && target.guides().stream().noneMatch(guide -> guide.kind() == Workings.Guide.Kind.LINE)
                && context.grid().cell(target.tile()).isOpen();
        double largest = inSight ? context.size(1) + 6 : context.look().px(10);
        double radius =
                inSight && onActor ? ActorsLayer.radius(context) * 1.3 : Math.min(context.atLeast(0.5, 6), largest);
        Point2D shown = inSight ? real : atEdge(context, target, real, radius * 2.1);
        Query query = decision.query();
        if (query != null
                && decision.steering().algorithm != null
                && !query.goalTile().equals(target.tile())) {
            Point2D goal = context.centre(query.goalTile());
            Draw.draw(g, colour, Draw.dashed(context.lineWidth(0.06)), new Line2D.Double(shown, goal));
            Draw.fill(g, colour, Art.marker(decision.ghost(), goal.getX(), goal.getY(), context.atLeast(0.27, 3)));
        }
        Shape marker = Art.marker(decision.ghost(), shown.getX(), shown.getY(), radius);
        Draw.draw(g, palette.floor, Draw.solid(context.lineWidth(0.22)), marker);
        Draw.draw(g, colour, Draw.solid(context.lineWidth(0.12)), marker);
        return inSight ? Optional.empty() : Optional.of(pointBeyond(context, target, shown, radius, colour));
    }

    private static Label pointBeyond(PaintContext context, Target target, Point2D shown, double radius, Color colour) {
        Graphics2D g = context.g();
        Point2D real = context.centre(target.tile());
        double dx = real.getX() - shown.getX();
        double dy = real.getY() - shown.getY();
        double reach = radius * 2.1 / Math.hypot(dx, dy);
        Draw.fill(
                g, colour, Draw.arrowhead(shown.getX() + dx * reach, shown.getY() + dy * reach, dx, dy, radius * 0.7));
        Font font = context.look().digits();
        String text = target.tile().toString();
        double inwards = shown.getX() < context.view().area().getCenterX() ? 1 : -1;
        double beside = radius * 1.5 + Draw.width(text, font) / 2.0 + font.getSize() * 0.4;
        double towardEdge = Math.abs(dy) > Math.abs(dx) ? Math.signum(dy) * radius * 1.2 : 0;
        return new Label(text, colour, shown.getX() + inwards * beside, shown.getY() + towardEdge);
    }

    /** Where the line that built a target leaves the board, or with no such line the nearest point of the edge. */
    private static Point2D atEdge(PaintContext context, Target target, Point2D real, double margin) {
        Rectangle board = context.view().covered(context.grid());
        board.grow((int) margin, (int) margin);
        board = board.intersection(context.view().area());
        double x = Math.max(board.x + margin, Math.min(board.getMaxX() - margin, real.getX()));
        double y = Math.max(board.y + margin, Math.min(board.getMaxY() - margin, real.getY()));
        for (Workings.Guide guide : target.guides()) {
            Point2D from = context.centre(guide.from());
            if (guide.kind() == Workings.Guide.Kind.LINE && guide.to().equals(target.tile()) && board.contains(from)) {
                double share = Math.max(
                        0, Math.min(shareOf(from.getX(), x, real.getX()), shareOf(from.getY(), y, real.getY())));
                return Draw.along(new Line2D.Double(from, real), share);
            }
        }
        return new Point2D.Double(x, y);
    }

    private static double shareOf(double from, double limit, double to) {
        return limit == to || from == to ? 1 : (limit - from) / (to - from);
    }
}
