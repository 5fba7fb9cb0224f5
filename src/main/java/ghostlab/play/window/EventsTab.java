package ghostlab.play.window;

import ghostlab.ghost.GhostId;
import ghostlab.kit.draw.Art;
import ghostlab.kit.draw.Draw;
import ghostlab.kit.widget.Theme;
import ghostlab.kit.widget.Widgets;
import ghostlab.kit.words.Words;
import ghostlab.play.session.EventLog;
import ghostlab.play.session.PlaySession;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.util.List;
import java.util.Optional;
import javax.swing.AbstractListModel;
import javax.swing.DefaultListCellRenderer;
import javax.swing.Icon;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.ListSelectionModel;
import org.jspecify.annotations.Nullable;

/** The history as a list. Choosing a line goes to its moment. */
final class EventsTab {
    private final PlaySession session;
    private final EventLog log = new EventLog();
    private final JPanel panel =
            Widgets.panel("insets 8 8 6 8, wrap 2, gap 6", "[grow,fill][grow,fill]", "[][grow,fill]");
    private final JComboBox<EventLog.Filter> filter =
            Widgets.combo("events.filter", List.of(EventLog.Filter.values()), Words::name);
    private final JComboBox<Optional<GhostId>> who = Widgets.combo(
            "events.who",
            List.of(Optional.empty()),
            choice -> choice.map(GhostId::toString).orElse(Words.of("events.everyone")));
    private final Rows rows = new Rows();
    private final JList<EventLog.Entry> list = Widgets.named(new JList<>(rows), "tab.events");
    private boolean following;

    private final class Rows extends AbstractListModel<EventLog.Entry> {
        private int size;

        @Override
        public int getSize() {
            return size;
        }

        @Override
        public EventLog.Entry getElementAt(int index) {
            return log.entries().get(index);
        }

        void resize(int newSize) {
            size = newSize;
            fireContentsChanged(this, 0, Math.max(0, size - 1));
        }
    }

    EventsTab(PlaySession session) {
        this.session = session;
        DefaultListCellRenderer cell = Widgets.literal(new DefaultListCellRenderer());
        list.setCellRenderer((owner, entry, index, selected, focused) -> {
            cell.getListCellRendererComponent(
                    owner, Words.clock(entry.tick()) + "    " + entry.text(), index, selected, focused);
            cell.setIcon(new Dot(entry.ghost()));
            cell.setForeground(entry.tick() > session.timeline().tick() ? Theme.palette().quiet : Theme.palette().text);
            return cell;
        });
        list.setFixedCellWidth(10);
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        list.addListSelectionListener(change -> {
            if (!following && list.getSelectedValue() != null) {
                goTo(list.getSelectedValue());
            }
        });
        GhostId.ALL.forEach(ghost -> who.addItem(Optional.of(ghost)));
        filter.addActionListener(change -> refresh());
        who.addActionListener(change -> refresh());
        panel.add(filter, "wmin 0");
        panel.add(who, "wmin 0");
        panel.add(Widgets.scrolling(list), "span");
        ThrottledRefresh.keep(session, panel, this::refresh);
    }

    JComponent component() {
        return panel;
    }

    /** Lists one ghost's decisions. */
    void showDecisionsOf(@Nullable GhostId ghost) {
        filter.setSelectedItem(EventLog.Filter.DECISIONS);
        who.setSelectedItem(Optional.ofNullable(ghost));
    }

    private void goTo(EventLog.Entry entry) {
        if (entry.decision() != null) {
            session.playhead().seek(entry.decision());
        } else {
            session.playhead().seek(entry.tick(), entry.ghost());
        }
    }

    private void refresh() {
        int tick = session.timeline().tick();
        following = true;
        GhostId ghost = Widgets.chosen(who).orElse(null);
        log.update(session.timeline().branch(), Widgets.chosen(filter), ghost);
        rows.resize(log.countUpTo(session.inspector().lastTickTold()));
        list.setFixedCellHeight(Theme.look().px(21));
        int selected = list.getSelectedIndex();
        if (selected < 0
                || selected >= rows.getSize()
                || rows.getElementAt(selected).tick() != tick) {
            int latest = Math.min(rows.getSize(), log.countUpTo(tick)) - 1;
            list.clearSelection();
            if (latest >= 0
                    && rows.getElementAt(latest).tick() == tick
                    && session.playhead().isPaused()) {
                list.setSelectedIndex(latest);
            }
            list.ensureIndexIsVisible(latest);
        }
        following = false;
    }

    /** A ghost's marker, or a gap for what happened to nobody in particular. */
    private record Dot(@Nullable GhostId ghost) implements Icon {
        @Override
        public void paintIcon(Component owner, Graphics graphics, int x, int y) {
            if (ghost != null) {
                Graphics2D g = Draw.smooth(graphics.create());
                int side = getIconWidth();
                Art.markerIcon(g, Theme.palette(), ghost, x + side / 2.0, y + side / 2.0, side * 0.3);
                g.dispose();
            }
        }

        @Override
        public int getIconWidth() {
            return Theme.look().px(14);
        }

        @Override
        public int getIconHeight() {
            return getIconWidth();
        }
    }
}
