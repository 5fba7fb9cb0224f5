package ghostlab.app.window.screens;

import ghostlab.app.window.Screen;
import ghostlab.app.window.screens.TextRecorder.Text;
import ghostlab.kit.canvas.BoardCanvas;
import ghostlab.kit.canvas.DiagramView;
import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.Palette;
import ghostlab.play.window.TimelinePanel;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.JLabel;
import javax.swing.JRootPane;
import javax.swing.JSlider;
import javax.swing.JTextField;
import javax.swing.JViewport;
import javax.swing.RepaintManager;
import javax.swing.SwingUtilities;

/** Paints a window, and finds what is out of place, cut, overlapping or too faint in it. Use it on the event thread. */
final class Audit {
    private static final double LEAST_CONTRAST = 4.5;

    final BufferedImage picture;
    final List<Text> texts = new ArrayList<>();
    /** Where each control and board is, by its place in the window's tree. */
    final List<Rectangle> places;

    private final JRootPane root;
    private final BufferedImage backgrounds;
    private final Set<String> faults = new LinkedHashSet<>();

    Audit(JRootPane root) {
        this.root = root;
        RepaintManager.currentManager(root).setDoubleBufferingEnabled(false);
        backgrounds = paint(g -> {
            root.paint(TextRecorder.over(g, texts));
            showing()
                    .filter(TimelinePanel.class::isInstance)
                    .forEach(panel -> recordTimeline((TimelinePanel) panel, g));
        });
        picture = paint(root::paint);
        places = showing()
                .filter(part -> part.getName() != null)
                .map(this::boundsOf)
                .toList();
        RepaintManager.currentManager(root).setDoubleBufferingEnabled(true);
    }

    /** The timeline is copied from a cache, in which its text would not be seen. */
    private void recordTimeline(TimelinePanel panel, Graphics2D g) {
        Rectangle place = boundsOf(panel);
        panel.paintAfresh(TextRecorder.over(Draw.smooth(g.create(place.x, place.y, place.width, place.height)), texts));
    }

    private BufferedImage paint(Consumer<Graphics2D> painter) {
        BufferedImage image = new BufferedImage(root.getWidth(), root.getHeight(), BufferedImage.TYPE_INT_RGB);
        Graphics2D g = image.createGraphics();
        g.setClip(0, 0, root.getWidth(), root.getHeight());
        painter.accept(g);
        g.dispose();
        return image;
    }

    private Stream<JComponent> showing() {
        return Screen.tree(root)
                .filter(each -> each.isShowing() && each instanceof JComponent)
                .map(JComponent.class::cast);
    }

    private Rectangle boundsOf(Component component) {
        return SwingUtilities.convertRectangle(component, new Rectangle(component.getSize()), root);
    }

    List<String> faults() {
        showing().forEach(this::checkPlace);
        List<Text> seen = texts.stream()
                .filter(text -> text.box().intersects(text.clip()) || !scrolls(at(text.clip())))
                .toList();
        seen.forEach(this::checkText);
        for (int at = 0; at < seen.size(); at++) {
            for (Text earlier : seen.subList(0, at)) {
                checkApart(earlier, seen.get(at));
            }
        }
        return List.copyOf(faults);
    }

    private void checkPlace(JComponent part) {
        boolean control = part instanceof AbstractButton
                || part instanceof JLabel
                || part instanceof JSlider
                || part instanceof JComboBox<?>
                || part instanceof JTextField
                || part instanceof BoardCanvas
                || part instanceof TimelinePanel;
        Rectangle visible = part.getVisibleRect();
        boolean cutAcross = visible.width < part.getWidth() - 1 && !(visible.isEmpty() && scrolls(part));
        boolean cutDown = visible.height < part.getHeight() - 1 && !scrolls(part);
        if (control && part.getWidth() > 0 && (cutAcross || cutDown)) {
            faults.add("out of the window or its panel: "
                    + (part.getName() == null ? part.getClass().getSimpleName() : part.getName()));
        }
        if (part instanceof BoardCanvas board && !board.showsWholeGrid()) {
            faults.add("a cropped board: " + part.getName());
        }
    }

    /** Whether the rest of it can be scrolled into view. */
    private static boolean scrolls(Component part) {
        return part != null
                && ((part instanceof JViewport port && port.getViewSize().height > port.getHeight())
                        || part instanceof DiagramView
                        || scrolls(part.getParent()));
    }

    private Component at(Rectangle2D place) {
        return SwingUtilities.getDeepestComponentAt(
                root.getContentPane(),
                (int) place.getCenterX() - boundsOf(root.getContentPane()).x,
                (int) place.getCenterY() - boundsOf(root.getContentPane()).y);
    }

    private void checkText(Text text) {
        Rectangle2D box = text.box();
        Rectangle2D shown = box.createIntersection(text.clip());
        Component owner = at(shown.isEmpty() ? text.clip() : shown);
        boolean cutAcross = shown.getWidth() < box.getWidth() - 1.5
                && !(owner instanceof DiagramView || owner instanceof JTextField);
        boolean cutDown = shown.getHeight() < box.getHeight() - 1.5 && !scrolls(owner);
        boolean shortened = text.words().matches(".*(\\.\\.\\.|…)")
                && !(owner instanceof AbstractButton button && text.words().equals(button.getText()))
                && !isInList(owner);
        if (cutAcross || cutDown || shortened) {
            faults.add("clipped: " + text.words());
        }
        if (shown.getHeight() > box.getHeight() - 1
                && shown.getWidth() > box.getWidth() - 1
                && (owner == null || owner.isEnabled())
                && contrast(text.colour(), shown) < LEAST_CONTRAST) {
            faults.add("contrast %.1f: %s".formatted(contrast(text.colour(), shown), text.words()));
        }
    }

    /** A list of files shortens its names, and a drop-down list may say "Choose…". */
    private static boolean isInList(Component owner) {
        return owner instanceof JComboBox<?> || SwingUtilities.getAncestorOfClass(JFileChooser.class, owner) != null;
    }

    /** Against the middle one of nine samples, so that a line passing behind does not count. */
    private double contrast(Color ink, Rectangle2D box) {
        return IntStream.range(0, 9)
                .mapToObj(at ->
                        new Color(backgrounds.getRGB((int) (box.getX() + box.getWidth() * (at % 3 + 0.5) / 3), (int)
                                (box.getY() + box.getHeight() * (Math.floorDiv(at, 3) + 0.5) / 3))))
                .mapToDouble(behind -> Palette.contrast(Palette.mix(behind, ink, ink.getAlpha() / 255f), behind))
                .sorted()
                .toArray()[4];
    }

    private void checkApart(Text one, Text other) {
        Rectangle2D common = one.box()
                .createIntersection(other.box())
                .createIntersection(one.clip())
                .createIntersection(other.clip());
        if (common.getWidth() > 2 && common.getHeight() > 2) {
            faults.add("overlap: " + one.words() + " and " + other.words());
        }
    }
}
