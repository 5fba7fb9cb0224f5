package ghostlab.ui.programs;

import ghostlab.explain.Words;
import ghostlab.files.ProgramFile;
import ghostlab.ui.shell.Host;
import ghostlab.ui.widget.Dialogs;
import ghostlab.ui.widget.Theme;
import ghostlab.ui.widget.UiAction;
import ghostlab.ui.widget.Widgets;
import ghostlab.view.ChangeDetector;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;

/** What the programs in use print, and what went wrong. It runs them again when they are saved, and is hidden while there are none. */
public final class ConsolePanel {
    private static final int FRAMES_BETWEEN_LOOKS = 6;

    private final ProgramSlots slots;
    private final JPanel card = Widgets.card("insets 4 8 4 6, gap 6 2", "[grow,fill][][]", "[][grow,fill]");
    private final JLabel title = Widgets.styled(Widgets.label(""), "strong");
    private final JTextArea output = Widgets.named(new JTextArea(), "program.console");
    private final List<UiAction> actions;
    private final ChangeDetector shown = new ChangeDetector();
    private int frames;

    public ConsolePanel(ProgramSlots slots, Host host) {
        this.slots = slots;
        actions = List.of(ProgramMenu.edit(slots, host), ProgramMenu.stop(slots));
        output.setEditable(false);
        output.setFocusable(false);
        output.setOpaque(false);
        output.setLineWrap(true);
        card.add(title, "w 0");
        card.add(Widgets.styled(Widgets.button(actions.get(0)), "link"));
        card.add(Widgets.styled(Widgets.button(actions.get(1)), "link"), "wrap");
        card.add(Widgets.scrolling(output), "span, w 0, h 0, grow");
        card.setVisible(false);
    }

    public JComponent component() {
        return card;
    }

    public void frame() {
        if (++frames % FRAMES_BETWEEN_LOOKS != 0) {
            return;
        }
        if (slots.programs().stream().anyMatch(ProgramFile::wasSavedSince)) {
            slots.console().clear();
            Dialogs.guard(slots::reload);
        }
        if (shown.changed(slots.programs(), slots.console().changes(), slots.failure(), Theme.look())) {
            refresh();
        }
    }

    private void refresh() {
        String names = Words.list(
                slots.programs().stream().map(ProgramFile::name).distinct().toList());
        boolean failed = !slots.failure().isEmpty();
        card.setVisible(!slots.programs().isEmpty());
        title.setText(Words.of(failed ? "program.failed" : "program.running", names));
        title.setForeground(failed ? Theme.palette().warning : Theme.palette().text);
        output.setFont(Theme.look().digits());
        output.setText(slots.console().text().stripTrailing());
        output.setCaretPosition(output.getDocument().getLength());
        actions.forEach(UiAction::refresh);
    }
}
