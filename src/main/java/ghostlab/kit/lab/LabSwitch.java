package ghostlab.kit.lab;

import ghostlab.kit.shell.Host;
import ghostlab.kit.widget.UiAction;
import ghostlab.kit.widget.Widgets;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** Turns the Search lab between its paths and its game trees. */
public final class LabSwitch {
    private LabSwitch() {}

    /** Two buttons, for the half that is on show. */
    public static JComponent of(Host host, boolean trees) {
        JPanel panel = Widgets.panel("insets 0, gap 2", "[grow,fill][grow,fill]");
        for (boolean half : new boolean[] {false, true}) {
            panel.add(Widgets.toggle(action(host, half).tickedWhen(() -> half == trees)), "wmin 0");
        }
        return panel;
    }

    public static UiAction toOtherHalf(Host host, boolean trees) {
        return action(host, !trees).keys("G");
    }

    private static UiAction action(Host host, boolean trees) {
        return new UiAction(trees ? "lab-trees" : "lab-paths", () -> host.showTrees(trees));
    }
}
