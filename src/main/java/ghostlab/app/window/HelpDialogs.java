package ghostlab.app.window;

import ghostlab.files.Bundled;
import ghostlab.kit.draw.Images;
import ghostlab.kit.widget.Dialogs;
import ghostlab.kit.widget.TextPanel;
import ghostlab.kit.widget.Theme;
import ghostlab.kit.widget.UiAction;
import ghostlab.kit.widget.Widgets;
import ghostlab.kit.words.Words;
import java.awt.Component;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.ImageIcon;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;

/** The keys and legend, and the About box. */
final class HelpDialogs {
    private HelpDialogs() {}

    static void showKeys(Component parent, Stream<UiAction> actions) {
        List<UiAction> keyed =
                actions.filter(action -> !action.strokes().isEmpty()).toList();
        TextPanel keys = new TextPanel("help.keys", writer -> {
            writer.heading(Words.of("help.keys")).skip(4);
            keyed.forEach(action -> writer.row(
                    action.keyText(), 128, action.name().replace("…", ""), writer.look.palette().text, null));
        });
        TextPanel legend = new TextPanel("help.legend", writer -> {
            writer.heading(Words.of("help.legend")).skip(4);
            for (String line : Words.of("help.legend-lines").lines().toList()) {
                int bar = line.indexOf('|');
                writer.row(line.substring(0, bar), 118, line.substring(bar + 1), writer.look.palette().text, null);
            }
        });
        JPanel content = Widgets.panel(
                "insets 0, gap 16", "[380,fill][440,fill]", "[" + (Theme.look().projector() ? 380 : 500) + ",fill]");
        content.add(Widgets.scrolling(keys));
        content.add(Widgets.scrolling(legend));
        Dialogs.ask(parent, "action.help", content, "close");
    }

    static void showAbout(Component parent) {
        JLabel title = Widgets.styled(Widgets.label("GhostLab " + Bundled.version()), "title");
        title.setIcon(new ImageIcon(Images.icon(Theme.look().px(48))));
        title.setIconTextGap(Theme.look().px(12));
        JTextArea notices = Widgets.named(new JTextArea(Bundled.read("NOTICES.txt")), "about.notices");
        notices.setEditable(false);
        notices.setLineWrap(true);
        notices.setWrapStyleWord(true);
        notices.setFont(Theme.look().digits());
        JPanel content = Widgets.panel("insets 0, wrap, gap 10", "[620,fill]");
        content.add(title);
        content.add(Dialogs.text(Words.of("about.text")));
        content.add(Widgets.scrolling(notices), "h 80:200:200, pushy, growy");
        Dialogs.ask(parent, "action.about", content, "close");
    }
}
