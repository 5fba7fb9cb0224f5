package ghostlab.play.window;

import ghostlab.files.Names;
import ghostlab.files.SettingsFile;
import ghostlab.game.GameState;
import ghostlab.kit.shell.Host;
import ghostlab.kit.widget.Dialogs;
import ghostlab.kit.widget.Tables;
import ghostlab.kit.widget.Widgets;
import ghostlab.kit.words.Words;
import ghostlab.play.session.HighScores;
import java.util.List;
import javax.swing.JPanel;
import javax.swing.JTable;
import javax.swing.JTextField;

/** The high-score table, and asking for a name to put in it. */
final class ScoreDialogs {
    private static final int LONGEST_NAME = 24;

    private final Host host;
    private final SettingsFile<HighScores> file;

    ScoreDialogs(Host host) {
        this.host = host;
        file = HighScores.in(host.settings().folder());
    }

    /** Asks for a name, if a finished game has earned a place. */
    void offer(GameState game) {
        host.settings().load(file, scores -> {
            if (!scores.hasRoomFor(HighScores.Entry.of("", game))) {
                return;
            }
            JPanel form = Widgets.panel("insets 0, wrap 2", "[][240,fill]");
            form.add(Widgets.label(Words.of("scores.earned", game.score())), "span, gapbottom 6");
            String lastName = host.settings().preferences().playerName();
            JTextField field = Widgets.row(form, Widgets.named(new JTextField(lastName), "scores.name"));
            field.selectAll();
            boolean named = Dialogs.form(host.frame(), "scores.new", form, "ok", () -> {
                Names.requireBetween(field.getText().strip().length(), 1, LONGEST_NAME, "The length of a name");
            });
            if (named) {
                HighScores.Entry entry = HighScores.Entry.of(field.getText().strip(), game);
                host.settings().change(preferences -> preferences.withPlayerName(entry.name()));
                host.settings().save(file, saved -> saved.with(entry));
                show();
            }
        });
    }

    void show() {
        host.settings().load(file, scores -> {
            JTable table = Tables.table("scores.title");
            List<String> columns = List.of(Words.of("scores.columns").split(","));
            table.setModel(Tables.model(
                    columns, scores.entries().stream().map(ScoreDialogs::row).toList()));
            Tables.fitColumns(table);
            JPanel content = Widgets.panel("insets 0, wrap", "[560,fill]", "");
            if (scores.entries().isEmpty()) {
                content.add(Widgets.heading("scores.none"));
            } else {
                content.add(Widgets.scrolling(table), "h 260!");
            }
            content.add(Dialogs.text(Words.of("scores.rules")));
            Dialogs.ask(host.frame(), "scores.title", content, "close");
        });
    }

    private static List<?> row(HighScores.Entry entry) {
        return List.of(entry.name(), entry.score(), entry.level(), entry.maze(), entry.lineup(), entry.date());
    }
}
