package ghostlab.app.window;

import ghostlab.files.BadInputException;
import ghostlab.files.Names;
import ghostlab.kit.task.Job;
import ghostlab.kit.widget.Dialogs;
import ghostlab.kit.widget.UiAction;
import ghostlab.kit.widget.Widgets;
import ghostlab.kit.words.Words;
import ghostlab.maze.io.Legend;
import ghostlab.maze.io.MazeFile;
import ghostlab.maze.io.Meaning;
import ghostlab.maze.io.UnknownCellsException;
import java.awt.Component;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** Shows a maze in an unknown alphabet, and lets the user say what each of its cells means. */
final class LegendDialog {
    private final Function<Legend, MazeFile> reader;
    private final Legend given;
    private final UnknownCellsException refusal;
    private final Map<String, JComboBox<Optional<Meaning>>> choices = new LinkedHashMap<>();

    /** Two cells of which either could be the wall, or none. */
    private final List<String> pair;

    private final List<Runnable> refreshers = new ArrayList<>();

    LegendDialog(Function<Legend, MazeFile> reader, Legend given, UnknownCellsException refusal) {
        this.reader = reader;
        this.given = given;
        this.refusal = refusal;
        boolean walled = refusal.assumed().meanings().containsValue(Meaning.WALL);
        List<String> unknown = refusal.unknown();
        pair = walled
                ? List.of()
                : unknown.containsAll(List.of("0", "1"))
                        ? List.of("1", "0")
                        : unknown.size() == 2 ? unknown : List.of();
    }

    Optional<MazeFile> show(Component parent) {
        JPanel form = Widgets.panel("insets 0 0 0 6, wrap 2, gapy 3", "[56!][120,fill]");
        // Our own characters can mean something else in someone else's file, so they are offered too.
        Stream.concat(refusal.unknown().stream(), refusal.assumed().meanings().keySet().stream())
                .forEach(code -> addChoice(form, code));
        JPanel content = Widgets.panel("insets 0, wrap 2, gap 10", "[200,fill][600,fill]", "[][340,fill]");
        String explanation =
                pair.isEmpty() ? Words.of("legend.explain") : Words.of("legend.either", pair.get(0), pair.get(1));
        content.add(Dialogs.text(explanation), "span");
        content.add(Widgets.scrolling(form), "h 340!");
        content.add(pair.isEmpty() ? preview(Map::of) : bothReadings());
        refreshers.forEach(Runnable::run);
        List<MazeFile> read = new ArrayList<>();
        Dialogs.form(parent, "legend.title", content, "legend.open", () -> {
            List<String> undecided = choices.keySet().stream()
                    .filter(code -> chosen(code).isEmpty())
                    .toList();
            if (!undecided.isEmpty()) {
                throw new BadInputException(Words.of("legend.undecided", Words.list(undecided)));
            }
            Legend legend = legend(Map.of());
            Job.run(parent, "job.opening", progress -> reader.apply(legend)).ifPresent(read::add);
        });
        return read.stream().findFirst();
    }

    private void addChoice(JPanel form, String code) {
        List<Optional<Meaning>> meanings = new ArrayList<>(List.of(Optional.empty()));
        Stream.of(Meaning.values()).filter(each -> each.fits(code)).forEach(each -> meanings.add(Optional.of(each)));
        JComboBox<Optional<Meaning>> choice = Widgets.combo(
                "legend.meaning",
                meanings,
                meaning -> meaning.map(Names::of).map(Words::capitalised).orElse(Words.of("legend.choose")));
        choice.setName("legend " + code);
        choice.setSelectedItem(Optional.ofNullable(refusal.assumed().meaningOf(code)));
        choice.addActionListener(change -> refreshers.forEach(Runnable::run));
        choices.put(code, choice);
        form.add(Widgets.styled(Widgets.label(code.equals(" ") ? Words.of("legend.space") : code), "strong"));
        form.add(choice);
    }

    private JComboBox<Optional<Meaning>> choice(String code) {
        return Objects.requireNonNull(choices.get(code));
    }

    private Optional<Meaning> chosen(String code) {
        return Widgets.chosen(choice(code));
    }

    private void choose(Map<String, Meaning> meanings) {
        meanings.forEach((code, meaning) -> choice(code).setSelectedItem(Optional.of(meaning)));
    }

    private JComponent bothReadings() {
        JPanel both =
                Widgets.panel("insets 0, flowy, wrap 2, gap 10 6", "[grow,fill,sg][grow,fill,sg]", "[grow,fill][]");
        for (int at = 0; at < 2; at++) {
            String wall = pair.get(at);
            String open = pair.get(1 - at);
            Supplier<Map<String, Meaning>> reading = () -> Map.of(
                    wall,
                    Meaning.WALL,
                    open,
                    chosen(open).filter(meaning -> meaning != Meaning.WALL).orElse(Meaning.FLOOR));
            UiAction pick = new UiAction("wall-" + wall, Words.of("legend.wall-is", wall), () -> choose(reading.get()))
                    .tickedWhen(() -> chosen(wall).equals(Optional.of(Meaning.WALL)));
            MazePreview picture = preview(reading);
            picture.addMouseListener(new MouseAdapter() {
                @Override
                public void mousePressed(MouseEvent event) {
                    pick.perform();
                }
            });
            refreshers.add(pick::refresh);
            both.add(picture, "w 0, h 0");
            both.add(Widgets.toggle(pick), "w 0");
        }
        return both;
    }

    private MazePreview preview(Supplier<Map<String, Meaning>> overrides) {
        MazePreview preview = Widgets.named(new MazePreview(), "legend.preview");
        refreshers.add(() -> {
            Legend legend = legend(overrides.get());
            preview.show(() -> reader.apply(legend));
        });
        return preview;
    }

    /** For the preview, whatever is still undecided counts as a door, which is neither wall nor floor to look at. */
    private Legend legend(Map<String, Meaning> overrides) {
        Map<String, Meaning> meanings = new HashMap<>();
        choices.keySet().forEach(code -> meanings.put(code, chosen(code).orElse(Meaning.DOOR)));
        meanings.putAll(overrides);
        return given.overriddenBy(new Legend(meanings));
    }
}
