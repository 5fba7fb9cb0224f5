package ghostlab.homework.window;

import ghostlab.files.Csv;
import ghostlab.files.Progress;
import ghostlab.files.Sheet;
import ghostlab.kit.shell.Host;
import ghostlab.kit.task.FileDialogs;
import ghostlab.kit.widget.Dialogs;
import ghostlab.kit.widget.Tables;
import ghostlab.kit.widget.Widgets;
import ghostlab.kit.words.Words;
import java.awt.Component;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JPanel;
import javax.swing.JTable;
import javax.swing.JTextArea;

/** Shows a table of marks, to be saved for the gradebook. */
final class SheetDialog {
    private SheetDialog() {}

    static void show(Host host, Sheet sheet) {
        Component parent = host.frame();
        List<Integer> waiting = sheet.waiting();
        IntStream all = IntStream.range(0, sheet.rows().size());
        List<Integer> order =
                Stream.concat(waiting.stream(), all.boxed()).distinct().toList();
        JTable table = Tables.table("class.rows");
        table.setModel(Tables.model(
                sheet.columns().stream()
                        .map(name -> Words.capitalised(
                                name.replace("first_mistake", "remark").replace('_', ' ')))
                        .toList(),
                sheet.rows().size(),
                (row, column) ->
                        Objects.toString(sheet.rows().get(order.get(row)).get(column), "")));
        Tables.fitColumns(table);
        JTextArea whole = Dialogs.text(Words.of("class.pick-row"));
        Tables.onSelect(
                table,
                row -> whole.setText(IntStream.range(0, table.getColumnCount())
                        .filter(column -> !table.getValueAt(row, column).equals(""))
                        .mapToObj(column -> table.getColumnName(column) + ": " + table.getValueAt(row, column))
                        .collect(Collectors.joining(" · "))));
        JPanel content = Widgets.panel("insets 0, wrap", "[grow,fill]");
        content.add(Widgets.styled(Widgets.label(Words.of("class.waiting", waiting.size())), "strong"), "w 0");
        if (!waiting.isEmpty()) {
            table.setRowSelectionInterval(0, 0);
        }
        content.add(Widgets.scrolling(table), "w 300:1100, h 120:420, pushy, growy");
        content.add(whole, "w 0, h 64!");
        while (Dialogs.ask(parent, "class.table", content, "class.save", "class.close")
                .equals("class.save")) {
            if (save(parent, sheet)) {
                host.say(Words.of("class.saved"));
                return;
            }
        }
    }

    /** A refusal leaves the marks on show. */
    private static boolean save(Component parent, Sheet sheet) {
        AtomicBoolean saved = new AtomicBoolean();
        BiConsumer<Path, Progress> writer = (file, progress) -> Csv.save(file, sheet.columns(), sheet.rows());
        Dialogs.guard(() -> saved.set(FileDialogs.save(parent, "class.save", "marks", ".csv", writer)));
        return saved.get();
    }
}
