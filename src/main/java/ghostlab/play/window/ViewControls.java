package ghostlab.play.window;

import ghostlab.files.Names;
import ghostlab.ghost.GhostId;
import ghostlab.kit.board.Overlay;
import ghostlab.kit.widget.Menu;
import ghostlab.kit.widget.UiAction;
import ghostlab.kit.widget.Widgets;
import ghostlab.kit.words.Words;
import ghostlab.play.model.ViewOptions;
import ghostlab.play.session.PlaySession;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** The actions that choose an actor and the overlays, and the column of cards and switches that shows them. */
public final class ViewControls {
    private final PlaySession session;
    private final List<UiAction> overlays;
    private final List<UiAction> selections = new ArrayList<>();
    private final UiAction allGhosts;

    public ViewControls(PlaySession session) {
        this.session = session;
        overlays = Overlay.IN_PLAY.stream()
                .map(overlay -> UiAction.toggle(
                                "overlay-" + Names.of(overlay),
                                () -> session.viewOptions().shows(overlay),
                                on -> session.changeView(shown -> shown.with(overlay, on)))
                        .keys("shift " + (overlay.ordinal() + 1), "menu shift " + (overlay.ordinal() + 1)))
                .toList();
        for (GhostId ghost : GhostId.ALL) {
            selections.add(new UiAction(
                            "select-" + Names.of(ghost),
                            Words.of("action.select", ghost),
                            () -> session.changeView(shown -> shown.selecting(ghost)))
                    .keys(Integer.toString(ghost.ordinal() + 1), "NUMPAD" + (ghost.ordinal() + 1))
                    .when(() -> session.state().has(ghost))
                    .tickedWhen(() -> session.viewOptions().selected() == ghost
                            && !session.viewOptions().player()));
        }
        selections.add(new UiAction(
                        "select-player",
                        Words.of("action.select", Words.of("pac-man")),
                        () -> session.changeView(ViewOptions::selectingPlayer))
                .keys("5", "NUMPAD5")
                .tickedWhen(() -> session.viewOptions().player()));
        allGhosts = UiAction.toggle(
                        "all-ghosts",
                        () -> session.viewOptions().allGhosts(),
                        on -> session.changeView(shown -> shown.withAllGhosts(on)))
                .keys("0", "NUMPAD0");
        selections.add(allGhosts);
    }

    public Menu overlayMenu() {
        return new Menu(Words.of("overlays"), () -> overlays);
    }

    public List<UiAction> selections() {
        return selections;
    }

    JComponent column() {
        JPanel column = Widgets.desk("insets 0, wrap, gap 4", "[grow,fill]", "");
        GhostId.ALL.forEach(ghost -> column.add(new GhostCard(session, ghost), "h 58:68:76, shrinky 100"));
        column.add(new PlayerCard(session), "h 32!");
        JPanel switches = Widgets.panel("insets 0, wrap, gap 0", "[grow,fill]");
        switches.add(Widgets.heading("overlays"), "gapbottom 3, gapleft 2");
        overlays.forEach(action -> switches.add(Widgets.checkBox(action), "h 21!, w 0"));
        switches.add(Widgets.checkBox(allGhosts), "h 21!, w 0");
        JPanel card = Widgets.card("insets 8 10 4 4, fill", "", "");
        card.add(Widgets.scrolling(Widgets.narrow(switches)), "grow, h 0:210");
        column.add(card, "pushy, growy, hmin 60, shrinky 400");
        session.observe(() -> {
            overlays.forEach(UiAction::refresh);
            allGhosts.refresh();
        });
        return column;
    }
}
