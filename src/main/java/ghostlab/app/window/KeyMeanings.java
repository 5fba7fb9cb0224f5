package ghostlab.app.window;

import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import javax.swing.KeyStroke;

/** What a key press may stand for. Signs and digits are on other keys, or need Shift, in many countries' layouts. */
final class KeyMeanings {
    private static final String SIGNS = "+=-.,[]";

    /** What the keys 0 to 5 of a French keyboard give without Shift. */
    private static final String FRENCH_DIGITS = "à&é\"'(";

    private KeyMeanings() {}

    /** The likeliest first: the character that was typed, and then the key itself. */
    static List<KeyStroke> of(KeyEvent press) {
        List<KeyStroke> strokes = new ArrayList<>();
        int held = press.getModifiersEx()
                & (InputEvent.CTRL_DOWN_MASK | InputEvent.ALT_DOWN_MASK | InputEvent.META_DOWN_MASK);
        int chord = press.isAltGraphDown() ? 0 : held;
        char typed = press.getKeyChar();
        boolean isDigit = typed >= '0' && typed <= '9' && (chord == 0 || !press.isShiftDown());
        if (isDigit || SIGNS.indexOf(typed) >= 0) {
            strokes.add(KeyStroke.getKeyStroke(KeyEvent.getExtendedKeyCodeForChar(typed), chord));
        }
        int shift = press.getModifiersEx() & InputEvent.SHIFT_DOWN_MASK;
        strokes.add(KeyStroke.getKeyStroke(press.getKeyCode(), held | shift));
        for (int digit = 0; digit < FRENCH_DIGITS.length() && chord != 0; digit++) {
            if (press.getExtendedKeyCode() == KeyEvent.getExtendedKeyCodeForChar(FRENCH_DIGITS.charAt(digit))) {
                strokes.add(KeyStroke.getKeyStroke(KeyEvent.VK_0 + digit, chord | shift));
            }
        }
        return strokes;
    }
}
