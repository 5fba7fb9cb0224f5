package ghostlab.app.window;

import ghostlab.kit.widget.Callout;
import ghostlab.kit.widget.Theme;
import javax.swing.JLayeredPane;
import javax.swing.Timer;

/** A passing message at the top of the window. */
final class Toast extends Callout {
    private final JLayeredPane layers;
    private final Timer hide = new Timer(0, late -> setVisible(false));

    Toast(JLayeredPane layers) {
        super("toast");
        this.layers = layers;
        setVisible(false);
        hide.setRepeats(false);
        layers.add(this, JLayeredPane.POPUP_LAYER);
    }

    /** It was sized for the old look, and may speak of a mode that has just been left. */
    @Override
    public void updateUI() {
        super.updateUI();
        setVisible(false);
    }

    void show(String text) {
        setMessage(text);
        fitIn(layers.getWidth());
        // Over the toolbar's right end, where it hides neither a board nor the buttons that step.
        int top = layers.getRootPane().getContentPane().getY() + Theme.look().px(3);
        setLocation(layers.getWidth() - getWidth() - Theme.look().px(6), top);
        setVisible(true);
        hide.setInitialDelay(2500 + 45 * text.length());
        hide.restart();
    }
}
