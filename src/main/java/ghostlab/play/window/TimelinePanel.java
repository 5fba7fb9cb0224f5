package ghostlab.play.window;

import ghostlab.game.Event;
import ghostlab.game.Ticks;
import ghostlab.ghost.GhostId;
import ghostlab.kit.draw.CachedLayer;
import ghostlab.kit.draw.Draw;
import ghostlab.kit.widget.Theme;
import ghostlab.kit.widget.UiAction;
import ghostlab.kit.widget.Widgets;
import ghostlab.kit.words.Words;
import ghostlab.play.model.EventWords;
import ghostlab.play.paint.TimelineChart;
import ghostlab.play.session.PlaySession;
import ghostlab.replay.Branch;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.util.List;
import java.util.Optional;
import javax.swing.JPanel;
import javax.swing.ToolTipManager;

/** The mode timeline. Click or drag to travel in time, and turn the wheel to zoom. */
public final class TimelinePanel extends JPanel {
    private static final int SHORTEST_SPAN = 2 * Ticks.PER_SECOND;

    /** In play, the cursor stops this far along and the lanes scroll under it. */
    private static final double CURSOR_PLACE = 0.65;

    private static final int USUAL_HEIGHT = 104;
    private static final int SLIM_HEIGHT = 56;

    private final PlaySession session;
    private final CachedLayer layer = new CachedLayer();
    private int first;
    private int span = 40 * Ticks.PER_SECOND;
    private int changes;

    public TimelinePanel(PlaySession session) {
        super(null);
        this.session = session;
        Widgets.named(this, "timeline");
        ToolTipManager.sharedInstance().registerComponent(this);
        session.observe(this::follow);
        MouseAdapter pointer = new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                markAt(event)
                        .ifPresentOrElse(mark -> session.playhead().seek(mark.tick(), mark.ghost()), () -> goTo(event));
            }

            @Override
            public void mouseDragged(MouseEvent event) {
                if (chart().tickAt(event.getX()) <= session.timeline().branch().end()
                        || session.playhead().isPaused()) {
                    session.playhead().seek(chart().tickAt(event.getX()));
                }
            }

            @Override
            public void mouseWheelMoved(MouseWheelEvent event) {
                if (event.isShiftDown()) {
                    scrollTo(first + (int) (event.getPreciseWheelRotation() * span / 10));
                } else {
                    zoom(Math.pow(1.25, event.getPreciseWheelRotation()), chart().tickAt(event.getX()));
                }
            }
        };
        addMouseListener(pointer);
        addMouseMotionListener(pointer);
        addMouseWheelListener(pointer);
    }

    /** The bands still to come are drawn only from the end of the record, so only from there does a click play ahead. */
    private void goTo(MouseEvent event) {
        int tick = chart().tickAt(event.getX());
        if (session.timeline().isAtEnd() && tick > session.timeline().tick() + Ticks.PER_SECOND / 4) {
            session.playhead().skipAhead(tick);
        } else {
            session.playhead().seek(tick);
        }
    }

    List<UiAction> actions() {
        return List.of(
                new UiAction("timeline-in", () -> zoom(0.5, session.timeline().tick()))
                        .keys("menu EQUALS", "menu PLUS"),
                new UiAction("timeline-out", () -> zoom(2, session.timeline().tick())).keys("menu MINUS"),
                new UiAction("timeline-all", () -> zoom(Ticks.LIMIT, 0)).keys("menu 0"));
    }

    /** A projector's is slim, with only the selected ghost's lane. */
    @Override
    public Dimension getPreferredSize() {
        return new Dimension(0, Theme.look().px(Theme.look().projector() ? SLIM_HEIGHT : USUAL_HEIGHT));
    }

    public TimelineChart chart() {
        boolean slim = getHeight() < Theme.look().px(USUAL_HEIGHT * 0.75);
        List<GhostId> lanes = slim ? List.of(session.viewOptions().selected()) : GhostId.ALL;
        return new TimelineChart(getWidth(), getHeight(), first, span, lanes, Theme.look());
    }

    private void zoom(double factor, int anchor) {
        int longest =
                Math.max(60 * Ticks.PER_SECOND, session.timeline().branch().end() * 5 / 4);
        int zoomed = (int) Math.max(SHORTEST_SPAN, Math.min(longest, span * factor));
        int from = anchor - (int) ((long) (anchor - first) * zoomed / span);
        span = zoomed;
        scrollTo(zoomed == longest ? 0 : from);
    }

    private void scrollTo(int tick) {
        first = Math.max(0, Math.min(session.timeline().branch().end(), tick));
        repaint();
    }

    private void follow() {
        int tick = session.timeline().tick();
        int resting = Math.max(0, tick - (int) (span * CURSOR_PLACE));
        if (!session.playhead().isPaused()) {
            first = tick < first || (session.timeline().isAtEnd() && resting > first) || tick > first + span * 0.9
                    ? resting
                    : first;
        } else if (tick < first) {
            first = first - tick < span / 4 ? tick : resting;
        } else if (tick > first + span) {
            first = tick - first - span < span / 4 ? tick - span : resting;
        }
        changes++;
        repaint();
    }

    private Optional<Event> markAt(MouseEvent event) {
        TimelineChart chart = chart();
        int reach = Theme.look().px(6);
        Branch branch = session.timeline().branch();
        return branch.events(chart.tickAt(event.getX() - reach), chart.tickAt(event.getX() + reach)).stream()
                .filter(mark -> chart.isOnMarks(event.getY()) && TimelineChart.MARKED.contains(mark.kind()))
                .findFirst();
    }

    @Override
    public String getToolTipText(MouseEvent event) {
        return markAt(event)
                .map(mark -> Words.clock(mark.tick()) + "  " + EventWords.of(mark))
                .orElse(Words.of("tip.timeline"));
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        layer.draw((Graphics2D) graphics, new Rectangle(getSize()), this::paintAfresh, chart(), changes);
    }

    public void paintAfresh(Graphics2D g) {
        Draw.block(g, Theme.palette().panel, 0, 0, getWidth(), getHeight());
        chart().paint(g, session.timeline());
    }
}
