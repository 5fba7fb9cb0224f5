package ghostlab.ui.play;

import ghostlab.explain.Words;
import ghostlab.files.Names;
import ghostlab.session.PlaySession;
import ghostlab.ui.shell.Host;
import ghostlab.ui.widget.Dialogs;
import ghostlab.ui.widget.Theme;
import ghostlab.ui.widget.UiAction;
import ghostlab.ui.widget.Widgets;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import javax.swing.JTextField;
import javax.swing.SwingConstants;

/** The debugger's tabs, and under the first of them the chart. */
public final class InspectorPanel {
    public enum Tab {
        WHY,
        SEARCH,
        STATES,
        EVENTS,
        BREAKPOINTS
    }

    private final PlaySession session;
    private final JPanel panel = Widgets.desk("insets 0, wrap, gap 6", "[grow,fill]", "");
    private final JTabbedPane tabs =
            Widgets.named(new JTabbedPane(SwingConstants.TOP, JTabbedPane.SCROLL_TAB_LAYOUT), "inspector");
    private final EventsTab events;
    private final ComparisonCard chart;
    private final UiAction whyDeath = new UiAction("why-death", this::explainDeath).keys("K");
    private final UiAction addBookmark = new UiAction("bookmark", this::addBookmark).keys("B");
    private final UiAction toLab;
    private boolean chartWanted = true;

    /** A projector has room for little beside the reasons, so there the chart waits to be asked for. */
    private boolean chartWantedOnProjector;

    private boolean wasStepping;

    public InspectorPanel(PlaySession session, Host host) {
        this.session = session;
        toLab = new UiAction("to-lab", () -> session.inspector().labScene().ifPresent(host::search))
                .keys("L")
                .when(() -> session.inspector().decision() != null
                        && session.inspector().decision().query() != null);
        events = new EventsTab(session);
        chart = new ComparisonCard(session);
        List<JComponent> pages = List.of(
                new WhyTab(session).component(),
                new SearchTab(session).component(),
                new StatesTab(session).component(),
                events.component(),
                new BreakpointsTab(session, addBookmark).component());
        for (Tab tab : Tab.values()) {
            tabs.addTab(Words.about("tab", tab), pages.get(tab.ordinal()));
        }
        whyDeath.when(() -> session.playhead().lastDeath().isPresent());
        session.observe(this::followSession);
        arrange();
    }

    private void arrange() {
        UiAction stepSearch = new UiAction(
                        "step-search", () -> session.inspector().goTo(0))
                .when(() -> session.inspector().step() != null);
        JButton stepButton = Widgets.styled(Widgets.button(stepSearch), "outlined");
        JButton deathButton = Widgets.styled(Widgets.button(whyDeath), "outlined");
        JButton labButton = Widgets.styled(Widgets.button(toLab), "outlined");
        JPanel footer = Widgets.panel("insets 0 10 6 8, gap 6", "");
        Stream.of(stepButton, deathButton, labButton).forEach(button -> footer.add(button, "wmin 0"));
        JPanel card = Widgets.card("insets 2 2 0 2, wrap, gap 0", "[grow,fill]", "[grow,fill][]");
        card.add(tabs, "w 0, h 0");
        card.add(footer, "w 0");
        panel.add(card, "h 0, pushy, growy");
        panel.add(chart.component(), "h 200:33%:330, w 0");
        Runnable refresh = () -> {
            stepSearch.refresh();
            toLab.refresh();
            stepButton.setVisible(tab() == Tab.WHY
                    && (stepSearch.isEnabled() || !session.playhead().isPaused()));
            labButton.setVisible(tab() == Tab.SEARCH);
            deathButton.setVisible(whyDeath.refresh().isEnabled() && (tab() == Tab.WHY || tab() == Tab.EVENTS));
            chart.component().setVisible(isChartWanted() && tab() == Tab.WHY);
        };
        tabs.addChangeListener(change -> refresh.run());
        ThrottledRefresh.keep(session, panel, refresh);
    }

    public JComponent component() {
        return panel;
    }

    private Tab tab() {
        return Tab.values()[tabs.getSelectedIndex()];
    }

    public void show(Tab tab) {
        tabs.setSelectedIndex(tab.ordinal());
    }

    /** Starting to step a search, or to guess, brings up the tab for it. */
    private void followSession() {
        boolean stepping = session.inspector().isStepping();
        if (stepping && !wasStepping) {
            show(Tab.SEARCH);
        } else if (session.prediction().question() != null) {
            show(Tab.WHY);
        }
        wasStepping = stepping;
    }

    List<UiAction> tabActions() {
        return Stream.of(Tab.values())
                .map(tab -> new UiAction("tab-" + Names.of(tab), Words.about("tab", tab), () -> show(tab))
                        .tickedWhen(() -> tab() == tab)
                        .keys("alt " + (tab.ordinal() + 1)))
                .toList();
    }

    UiAction chartAction() {
        return UiAction.toggle("chart", this::isChartWanted, this::showChart).keys("C");
    }

    private boolean isChartWanted() {
        return Theme.look().projector() ? chartWantedOnProjector : chartWanted;
    }

    public void showChart(boolean shown) {
        chartWanted = shown;
        chartWantedOnProjector = shown;
        show(Tab.WHY);
        chart.component().setVisible(shown);
    }

    UiAction toLab() {
        return toLab;
    }

    UiAction whyDeath() {
        return whyDeath;
    }

    UiAction addBookmarkAction() {
        return addBookmark;
    }

    private void explainDeath() {
        session.playhead().lastDeath().ifPresent(death -> {
            session.playhead().seekCauseOf(death);
            events.showDecisionsOf(death.ghost());
            show(tab() == Tab.EVENTS ? Tab.EVENTS : Tab.WHY);
        });
    }

    private void addBookmark() {
        session.playhead().pause();
        JPanel form = Widgets.panel("insets 0, wrap 2", "[][320,fill]");
        JTextField name = Widgets.row(form, Widgets.named(new JTextField(), "bookmark.name"));
        JTextField note = Widgets.row(form, Widgets.named(new JTextField(), "bookmark.note"));
        Dialogs.form(panel, "bookmark.title", form, "ok", () -> {
            String typed = name.getText().strip();
            session.game()
                    .bookmark(
                            typed.isEmpty()
                                    ? Words.of(
                                            "timeline.tick", session.timeline().tick())
                                    : typed,
                            note.getText().strip());
        });
    }
}
