package ghostlab.app.window;

import java.awt.Component;
import java.awt.Window;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.JTable;
import javax.swing.plaf.basic.BasicHTML;

/** Finds text that Swing has taken for HTML. Call it on the event thread. */
final class Markup {
    private static final int ROWS_LOOKED_AT = 30;

    private Markup() {}

    /** The controls, cells and tooltips that are rendered as HTML, in every window on show. */
    static List<String> onShow() {
        return Stream.of(Window.getWindows())
                .flatMap(Screen::tree)
                .filter(each -> each.isShowing() && each instanceof JComponent)
                .map(JComponent.class::cast)
                .flatMap(Markup::partsOf)
                .filter(Markup::isRendered)
                .map(Component::toString)
                .toList();
    }

    private static Stream<Component> partsOf(JComponent control) {
        Stream<Component> cells = Stream.empty();
        if (control instanceof JList<?> list) {
            cells = cellsOf(list);
        } else if (control instanceof JComboBox<?> combo) {
            cells = cellsOf(combo);
        } else if (control instanceof JTable table) {
            cells = rows(table.getRowCount())
                    .boxed()
                    .flatMap(row -> IntStream.range(0, table.getColumnCount())
                            .mapToObj(
                                    column -> table.prepareRenderer(table.getCellRenderer(row, column), row, column)));
        }
        return Stream.concat(Stream.of(control), cells);
    }

    private static <T> Stream<Component> cellsOf(JList<T> list) {
        return rows(list.getModel().getSize())
                .mapToObj(row -> list.getCellRenderer()
                        .getListCellRendererComponent(list, list.getModel().getElementAt(row), row, false, false));
    }

    private static <T> Stream<Component> cellsOf(JComboBox<T> combo) {
        JList<T> list = new JList<>();
        return rows(combo.getItemCount())
                .mapToObj(row -> combo.getRenderer()
                        .getListCellRendererComponent(list, combo.getItemAt(row), row, false, false));
    }

    private static IntStream rows(int count) {
        return IntStream.range(0, Math.min(count, ROWS_LOOKED_AT));
    }

    private static boolean isRendered(Component part) {
        return part instanceof JComponent control
                && (control.getClientProperty(BasicHTML.propertyKey) != null
                        || BasicHTML.isHTMLString(control.getToolTipText()));
    }
}
