package ghostlab.play.window;

import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.Look;
import ghostlab.kit.widget.Menu;
import ghostlab.kit.widget.Theme;
import ghostlab.kit.widget.Widgets;
import ghostlab.kit.words.Words;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import javax.swing.JButton;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** A card that selects its actor when it is clicked, with a menu in its corner for how he steers. */
abstract class ActorCard extends JPanel {
    private final JButton chooser;

    ActorCard(String id, String name, String menuKey, Menu steerings, Runnable select) {
        super(new MigLayout("insets 0 0 3 3, novisualpadding", "push[]", "push[]"));
        setName("card-" + id);
        getAccessibleContext().setAccessibleName(name);
        chooser = Widgets.styled(Widgets.dropDown(menuKey, steerings), "link");
        chooser.setName("steering-" + id);
        chooser.setToolTipText(Words.of(menuKey));
        add(chooser);
        addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                select.run();
            }
        });
    }

    /** Only the selected card has the menu. The others just say what was chosen. */
    final void showChoice(String choice, boolean isSelected) {
        chooser.setText(choice);
        chooser.setVisible(isSelected);
        repaint();
    }

    /** The height of the middle of the menu's text. */
    final double choiceLine() {
        return getHeight() - Theme.look().px(3) - chooser.getPreferredSize().height / 2.0;
    }

    abstract void paintActor(Graphics2D g, Shape card, Look look);

    @Override
    protected final void paintComponent(Graphics graphics) {
        Graphics2D g = Draw.smooth(graphics.create());
        Look look = Theme.look();
        Draw.block(g, look.palette().window, 0, 0, getWidth(), getHeight());
        Shape card = Draw.rounded(1, 1, getWidth() - 2, getHeight() - 2, look.px(8));
        Draw.fill(g, look.palette().panel, card);
        paintActor(g, card, look);
        if (!chooser.isVisible()) {
            Draw.write(
                    g,
                    chooser.getText(),
                    look.small(),
                    look.palette().quiet,
                    getWidth() - look.px(10),
                    choiceLine(),
                    1);
        }
        g.dispose();
    }
}
