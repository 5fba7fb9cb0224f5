package ghostlab.app.manual.window;

import ghostlab.app.manual.Manual;
import ghostlab.app.manual.Place;
import ghostlab.kit.draw.Look;
import ghostlab.kit.widget.Dialogs;
import ghostlab.kit.widget.Theme;
import ghostlab.kit.widget.UiAction;
import ghostlab.kit.widget.Widgets;
import ghostlab.kit.words.Words;
import java.awt.Dimension;
import java.awt.Point;
import java.awt.RenderingHints;
import java.awt.geom.Rectangle2D;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JEditorPane;
import javax.swing.JFrame;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.KeyStroke;
import javax.swing.ListSelectionModel;
import javax.swing.ScrollPaneConstants;
import javax.swing.SwingUtilities;
import javax.swing.WindowConstants;
import javax.swing.event.HyperlinkEvent;
import javax.swing.text.BadLocationException;
import javax.swing.text.DefaultCaret;
import javax.swing.text.Element;
import javax.swing.text.html.HTMLDocument;

/** The manual, with its list of pages and the way back. The workbench can be used while it is open. */
public final class ManualWindow {
    /** A place that was left, and the character that was then at the top. */
    private record Visit(Place place, int top) {}

    private final JDialog dialog;
    private final JList<String> pages = Widgets.named(new JList<>(Manual.PAGES.toArray(String[]::new)), "manual.pages");
    private final JEditorPane text = Widgets.named(new JEditorPane(), "manual.text");
    private final JScrollPane scroller = Widgets.scrolling(text);
    private final JTextArea outside = Dialogs.text("");
    private final Deque<Visit> history = new ArrayDeque<>();
    private final UiAction back = new UiAction("manual-back", this::goBack)
            .keys("alt LEFT", "BACK_SPACE")
            .when(() -> !history.isEmpty());
    private Place place;
    private Look styledFor = Theme.look();

    /** Opens it at an address such as {@code workbench.md#play}. */
    public ManualWindow(JFrame owner, String address) {
        place = Place.at(address);
        dialog = new JDialog(owner, Words.of("manual.title"));
        dialog.setName("manual.title");
        dialog.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
        UiAction close = new UiAction("manual-close", Words.of("close"), dialog::dispose).keys("ESCAPE");
        pages.setCellRenderer(Widgets.renderer(Manual::title));
        pages.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        pages.addListSelectionListener(change -> {
            if (!pages.isSelectionEmpty() && !pages.getSelectedValue().equals(place.page())) {
                go(new Place(pages.getSelectedValue(), ""));
            }
        });
        prepareText();
        bindKeys(List.of(back, close));
        JPanel content = Widgets.desk("insets 6, gap 6", "[fill][grow,fill]", "[grow,fill]");
        JPanel side = Widgets.card("insets 8, wrap, gap 8", "[grow,fill]", "[][grow,fill][]");
        side.add(Widgets.button(back));
        side.add(Widgets.scrolling(pages), "h 0, wmin pref+10");
        side.add(Widgets.button(close));
        JPanel page = Widgets.card("insets 6 18 6 4, wrap", "[grow,fill]", "[grow,fill]");
        page.add(scroller, "w 0, h 0");
        page.add(Widgets.styled(outside, "warning"), "w 0");
        content.add(side);
        content.add(page, "w 0");
        content.setPreferredSize(
                new Dimension(Theme.look().px(1020), Theme.look().px(760)));
        dialog.setContentPane(content);
        Dialogs.outline(dialog);
        load();
        dialog.setVisible(true);
        text.requestFocusInWindow();
        scrollTo(offsetOf(place.heading()));
    }

    private void prepareText() {
        text.setEditable(false);
        text.setOpaque(false);
        text.setBorder(BorderFactory.createEmptyBorder(0, 2, 12, 12));
        text.addHyperlinkListener(link -> {
            if (HyperlinkEvent.EventType.ACTIVATED.equals(link.getEventType())) {
                follow(link.getDescription());
            }
        });
        // A new look gives every control a new UI. The page's styles are ours to renew.
        text.addPropertyChangeListener("UI", change -> SwingUtilities.invokeLater(this::restyle));
        scroller.setHorizontalScrollBarPolicy(ScrollPaneConstants.HORIZONTAL_SCROLLBAR_AS_NEEDED);
        outside.setPreferredSize(null);
        outside.setFocusable(true);
    }

    /** The page's own keys would move a caret that cannot be seen, so they scroll it instead. */
    private void bindKeys(List<UiAction> actions) {
        for (UiAction action : actions) {
            for (KeyStroke key : action.strokes()) {
                dialog.getRootPane().registerKeyboardAction(action, key, JComponent.WHEN_IN_FOCUSED_WINDOW);
                text.registerKeyboardAction(action, key, JComponent.WHEN_FOCUSED);
            }
        }
        Map.of(
                        "UP",
                        "unitScrollUp",
                        "DOWN",
                        "unitScrollDown",
                        "PAGE_UP",
                        "scrollUp",
                        "PAGE_DOWN",
                        "scrollDown",
                        "HOME",
                        "scrollHome",
                        "END",
                        "scrollEnd")
                .forEach((key, name) -> text.registerKeyboardAction(
                        press -> scroller.getActionMap()
                                .get(name)
                                .actionPerformed(new java.awt.event.ActionEvent(scroller, 0, name)),
                        KeyStroke.getKeyStroke(key),
                        JComponent.WHEN_FOCUSED));
    }

    public boolean isOpen() {
        return dialog.isShowing();
    }

    /** Comes to the front, at another address. */
    public void show(String address) {
        go(Place.at(address));
        dialog.toFront();
        text.requestFocus();
    }

    /** A link out of the manual is never opened. Its address is shown, to be copied. */
    private void follow(String address) {
        place.follow(address).ifPresentOrElse(this::go, () -> {
            outside.setText(Words.of(
                    address.startsWith("../") ? "manual.in-source" : "manual.outside",
                    address.replaceFirst("^\\.\\./", "")));
            outside.setVisible(true);
            dialog.validate();
        });
    }

    private void go(Place next) {
        history.push(new Visit(place, top()));
        place = next;
        load();
        scrollTo(offsetOf(next.heading()));
    }

    private void goBack() {
        Visit last = history.pop();
        place = last.place;
        load();
        scrollTo(last.top);
    }

    private void restyle() {
        if (!styledFor.equals(Theme.look())) {
            int top = top();
            load();
            scrollTo(top);
        }
    }

    private void load() {
        styledFor = Theme.look();
        text.putClientProperty(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        text.setEditorKit(new PageKit(styledFor));
        ((DefaultCaret) text.getCaret()).setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
        text.setText("<html><body>" + Manual.html(place.page()) + "</body></html>");
        pages.setFixedCellHeight(styledFor.px(styledFor.projector() ? 22 : 26));
        pages.setSelectedValue(place.page(), true);
        outside.setVisible(false);
        back.refresh();
    }

    private int offsetOf(String heading) {
        Element found = ((HTMLDocument) text.getDocument()).getElement(heading);
        return found == null ? 0 : found.getStartOffset();
    }

    private int top() {
        int y = scroller.getViewport().getViewPosition().y;
        return y == 0 ? 0 : text.viewToModel2D(new Point(0, y + styledFor.px(10)));
    }

    /** Later, since text has its place only once it has been laid out at its width. */
    private void scrollTo(int offset) {
        SwingUtilities.invokeLater(() -> {
            dialog.validate();
            try {
                Rectangle2D line =
                        text.modelToView2D(Math.min(offset, text.getDocument().getLength()));
                scroller.validate();
                scroller.getVerticalScrollBar()
                        .setValue(offset == 0 || line == null ? 0 : (int) line.getY() - styledFor.px(6));
            } catch (BadLocationException impossible) {
                throw new IllegalStateException(impossible);
            }
        });
    }
}
