package ghostlab.editor.window;

import ghostlab.editor.Brush;
import ghostlab.editor.Draft;
import ghostlab.editor.Pencil;
import ghostlab.files.Names;
import ghostlab.kit.widget.Menu;
import ghostlab.kit.widget.MenuEntry;
import ghostlab.kit.widget.TextPanel;
import ghostlab.kit.widget.UiAction;
import ghostlab.kit.widget.Widgets;
import ghostlab.kit.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** The tools, the brushes and the mirror, as actions and as the column that shows them. */
final class PencilControls {
    private static final String TOOL_KEYS = "HLRF";

    private final Draft draft;
    private final List<UiAction> tools = new ArrayList<>();
    private final List<UiAction> brushes = new ArrayList<>();
    private final Menu mirrors;
    private final Menu costs;

    PencilControls(Draft draft) {
        this.draft = draft;
        for (Pencil.Tool tool : Pencil.Tool.values()) {
            tools.add(picking("tool-", tool, old -> new Pencil(tool, old.brush(), old.mudCost(), old.mirror()))
                    .keys(TOOL_KEYS.substring(tool.ordinal(), tool.ordinal() + 1)));
        }
        for (Brush brush : Brush.values()) {
            brushes.add(picking("brush-", brush, old -> new Pencil(old.tool(), brush, old.mudCost(), old.mirror()))
                    .keys(Integer.toString(brush.ordinal() + 1)));
        }
        mirrors = Menu.choice(
                Words.of("editor.mirror"),
                () -> List.of(Pencil.Mirror.values()),
                Words::name,
                mirror -> mirror == pencil().mirror(),
                mirror -> draft.setPencil(new Pencil(pencil().tool(), pencil().brush(), pencil().mudCost(), mirror)));
        costs = Menu.choice(
                Words.of("editor.cost"),
                () -> IntStream.rangeClosed(2, 9).boxed().toList(),
                cost -> Words.of("editor.mud-costs", cost),
                cost -> cost == pencil().mudCost(),
                cost -> draft.setPencil(new Pencil(pencil().tool(), Brush.MUD, cost, pencil().mirror())));
    }

    /** It is ticked while it would change nothing. */
    private UiAction picking(String prefix, Enum<?> choice, UnaryOperator<Pencil> change) {
        return new UiAction(
                        prefix + Names.of(choice), Words.name(choice), () -> draft.setPencil(change.apply(pencil())))
                .tickedWhen(() -> change.apply(pencil()).equals(pencil()));
    }

    private Pencil pencil() {
        return draft.pencil();
    }

    Menu menu() {
        return Menu.of(
                "draw",
                MenuEntry.group(tools),
                MenuEntry.RULE,
                MenuEntry.group(brushes),
                costs,
                MenuEntry.RULE,
                mirrors);
    }

    JComponent column() {
        JPanel card = Widgets.card("insets 8 10 8 10, wrap 2, gap 4", "[grow,fill,sg][grow,fill,sg]", "");
        JButton cost = Widgets.dropDown("editor.cost", costs);
        JButton mirror = Widgets.dropDown("editor.mirror", mirrors);
        card.add(Widgets.heading("editor.tool"), "span");
        tools.forEach(action -> card.add(Widgets.toggle(action), "w 0"));
        card.add(mirror, "span, w 0");
        card.add(Widgets.heading("editor.brush"), "span, gaptop 10");
        brushes.forEach(action -> card.add(Widgets.toggle(action), "w 0"));
        card.add(cost, "newline, span, w 0");
        card.add(new TextPanel("editor.hint", writer -> writer.skip(8).aside(Words.of("editor.hint"))), "span");
        draft.observeNow(() -> {
            Stream.concat(tools.stream(), brushes.stream()).forEach(UiAction::refresh);
            cost.setText(Words.of("editor.mud-costs", pencil().mudCost()));
            mirror.setText(Words.name(pencil().mirror()));
        });
        return card;
    }
}
