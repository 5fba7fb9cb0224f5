package ghostlab.editor.window;

import ghostlab.editor.Draft;
import ghostlab.editor.MazeReview;
import ghostlab.kit.draw.Palette;
import ghostlab.kit.shell.MazeMenu;
import ghostlab.kit.state.ChangeDetector;
import ghostlab.kit.widget.Menu;
import ghostlab.kit.widget.TextPanel;
import ghostlab.kit.widget.TextWriter;
import ghostlab.kit.widget.Widgets;
import ghostlab.kit.words.Words;
import ghostlab.maze.Grid;
import ghostlab.maze.Maze;
import ghostlab.maze.Survey;
import ghostlab.problem.GridSearch;
import ghostlab.problem.Query;
import ghostlab.search.Cost;
import ghostlab.search.trace.Outcome;
import ghostlab.search.trace.Trace;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextField;

/** The maze's name, purpose and tunnels, and what the running check has found. */
final class DraftPanel {
    final Menu tunnels;

    private final Draft draft;
    private final JPanel card = Widgets.card("insets 8 12 8 8, wrap, gap 4", "[grow,fill]", "");
    private final JTextField name = Widgets.named(new JTextField(), "editor.name");
    private final JTextField teaches = Widgets.named(new JTextField(), "editor.teaches");

    DraftPanel(Draft draft) {
        this.draft = draft;
        tunnels =
                MazeMenu.tunnels(draft::maze, wrap -> draft.change(draft.maze().with(wrap)));
        JButton wrap = Widgets.dropDown("editor.tunnels", tunnels);
        TextPanel findings = new TextPanel("editor.findings", this::write);
        for (JTextField field : List.of(name, teaches)) {
            Widgets.row(card, field);
            field.addActionListener(enter -> card.requestFocusInWindow());
            field.addFocusListener(new FocusAdapter() {
                @Override
                public void focusLost(FocusEvent event) {
                    commit();
                }
            });
        }
        card.add(wrap, "gaptop 4, w 0");
        card.add(Widgets.scrolling(findings), "h 0, pushy, growy, gaptop 6");
        Runnable showText = ChangeDetector.whenChanged(
                () -> List.of(draft.maze().name(), draft.maze().teaches()), () -> {
                    name.setText(draft.maze().name());
                    teaches.setText(draft.maze().teaches());
                    teaches.setCaretPosition(0);
                });
        draft.observeNow(() -> {
            showText.run();
            wrap.setText(Words.name(draft.maze().grid().wrap()));
            findings.repaint();
        });
    }

    JComponent component() {
        return card;
    }

    /** Takes in what has been typed but not yet entered. */
    void commit() {
        draft.change(typed());
    }

    /** The maze with the name and purpose as they now stand in their fields. */
    Maze typed() {
        Maze maze = draft.maze();
        return new Maze(name.getText().strip(), teaches.getText().strip(), maze.grid(), maze.marks());
    }

    private void write(TextWriter writer) {
        MazeReview review = draft.review();
        if (review == null) {
            return;
        }
        Survey survey = review.survey();
        Palette palette = writer.look.palette();
        Grid grid = draft.maze().grid();

        writer.paragraph(Words.of(
                "editor.counts", grid.width(), grid.height(), survey.dots(), survey.pellets(), survey.ghosts()));
        writer.subheading(Words.of("key.live-path"));
        writer.paragraph(review.path() == null ? Words.of("editor.no-query") : describe(review.path()));
        writer.subheading(Words.of("editor.problems"));
        for (String problem : survey.problems()) {
            writer.write(Words.capitalised(problem) + ".", writer.look.body(), palette.warning)
                    .skip(3);
        }
        if (survey.problems().isEmpty()) {
            writer.write(Words.of("editor.no-problems"), writer.look.body(), palette.good);
        }
        writeNotes(writer, "editor.assumed", survey.assumptions());
        writeNotes(writer, "editor.read", draft.readingNotes());
    }

    private static String describe(Trace path) {
        Outcome outcome = path.outcome();
        Query query = GridSearch.of(path).query();
        String key = outcome.found() ? "editor.path" : outcome.gaveUp() ? "editor.gave-up" : "editor.no-path";
        return Words.of(key, query.startTile(), query.goalTile(), Cost.format(outcome.cost()), outcome.expanded());
    }

    private static void writeNotes(TextWriter writer, String headingKey, List<String> notes) {
        if (!notes.isEmpty()) {
            writer.subheading(Words.of(headingKey));
            notes.forEach(note -> writer.aside(Words.capitalised(note) + ".").skip(3));
        }
    }
}
