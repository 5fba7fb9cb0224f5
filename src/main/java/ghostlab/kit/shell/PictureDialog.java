package ghostlab.kit.shell;

import ghostlab.files.BadInputException;
import ghostlab.kit.draw.Palette;
import ghostlab.kit.export.Picture;
import ghostlab.kit.export.PictureFormat;
import ghostlab.kit.export.PictureStyle;
import ghostlab.kit.export.Subject;
import ghostlab.kit.task.FileDialogs;
import ghostlab.kit.widget.Dialogs;
import ghostlab.kit.widget.Theme;
import ghostlab.kit.widget.Widgets;
import ghostlab.kit.words.Words;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** Asks what to make a picture of and how, and then where to save it. Every workspace has this one dialog. */
public final class PictureDialog {
    /** Along a PNG's longer side, in pixels. 0 leaves it at the size that suits its subject. */
    private static final List<Integer> SIZES = List.of(0, 800, 1280, 1920, 3840);

    /** A teacher saves many pictures in a row, all in the same way. */
    private static Choices last = new Choices(PictureFormat.PNG, 0, false, false);

    private record Choices(PictureFormat format, int size, boolean notes, boolean paper) {}

    private final JPanel form = Widgets.panel("insets 0, wrap 2", "[][300,fill]");
    private final JComboBox<Subject> subject;
    private final JComboBox<Boolean> everyStep;
    private final JComboBox<PictureFormat> format =
            Widgets.combo("picture.format", List.of(PictureFormat.values()), Words::name);
    private final JComboBox<Integer> size = Widgets.combo(
            "picture.size",
            SIZES,
            side -> side == 0 ? Words.of("picture.size.usual") : Words.of("picture.size.pixels", side));
    private final JCheckBox notes = checkBox("picture.notes", last.notes());
    private final JCheckBox paper = checkBox("picture.paper", last.paper() || Theme.palette().light);

    private PictureDialog(List<Subject> subjects) {
        subject = Widgets.combo("picture.subject", subjects, Subject::title);
        everyStep = Widgets.combo("picture.steps", List.of(false, true), this::nameOfSteps);
        format.setSelectedItem(last.format());
        size.setSelectedItem(last.size());
        Stream.of(subject, everyStep, format, size)
                .forEach(field -> Widgets.row(form, field).addActionListener(change -> refresh()));
        // Slides are of little use without them.
        everyStep.addActionListener(change -> notes.setSelected(notes.isSelected() || Widgets.chosen(everyStep)));
        Stream.of(notes, paper).forEach(box -> form.add(box, "skip 1"));
        refresh();
    }

    /** The first subject is chosen to begin with. With none, as while a chart is being worked out, it says so. */
    public static void show(JComponent parent, String name, List<Subject> subjects) {
        if (subjects.isEmpty()) {
            throw new BadInputException(Words.of("picture.nothing"));
        }
        PictureDialog dialog = new PictureDialog(subjects);
        Dialogs.form(parent, "picture.title", dialog.form, "picture.save", () -> dialog.save(parent, name));
    }

    private static JCheckBox checkBox(String key, boolean ticked) {
        return Widgets.named(new JCheckBox(Words.of(key), ticked), key);
    }

    private String nameOfSteps(boolean every) {
        return every
                ? Words.of("picture.steps.every", Widgets.chosen(subject).steps())
                : Words.of("picture.steps.this");
    }

    /** What does not apply is greyed out, so that the dialog keeps its shape. */
    private void refresh() {
        Subject chosen = Widgets.chosen(subject);
        everyStep.setEnabled(chosen.steps() > 0);
        if (chosen.steps() == 0 && Widgets.chosen(everyStep)) {
            everyStep.setSelectedItem(false);
        }
        if (Widgets.chosen(everyStep) && Widgets.chosen(format) != PictureFormat.PDF) {
            format.setSelectedItem(PictureFormat.PDF);
        }
        everyStep.repaint();
        format.setEnabled(!Widgets.chosen(everyStep));
        size.setEnabled(Widgets.chosen(format) == PictureFormat.PNG);
        notes.setEnabled(chosen.hasNotes());
    }

    private void save(JComponent parent, String name) {
        Subject chosen = Widgets.chosen(subject);
        Choices choices = new Choices(
                Widgets.chosen(format),
                Widgets.chosen(size),
                notes.isSelected(),
                paper.isSelected() && !Theme.palette().light);
        last = choices;
        Palette palette = new Palette(paper.isSelected(), Theme.palette().colourBlind);
        PictureStyle style = new PictureStyle(palette, choices.notes() && chosen.hasNotes(), null);
        if (Widgets.chosen(everyStep)) {
            FileDialogs.save(parent, "picture.title", name + " steps", ".pdf", chosen.slides(style)::savePdf);
            return;
        }
        int side = size.isEnabled() ? choices.size() : 0;
        FileDialogs.save(parent, "picture.title", name, choices.format().extension(), (file, progress) -> {
            Picture picture = chosen.shown().draw(style);
            // The last moment at which Cancel can be heard.
            progress.reached(0.5);
            choices.format().save(file, side == 0 ? picture : picture.withLongerSide(side, palette.floor));
        });
    }
}
