package ghostlab.app.window;

import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.swing.KeyStroke;

/** What a key press may stand for. Signs and digits are on other keys, or need Shift, in many countries' layouts. */
final class KeyMeanings {
    private static final Map<Character, Integer> SIGNS = Map.of(
            '+',
            KeyEvent.VK_PLUS,
            '=',
            KeyEvent.VK_EQUALS,
            '-',
            KeyEvent.VK_MINUS,
            '.',
            KeyEvent.VK_PERIOD,
            ',',
            KeyEvent.VK_COMMA,
            '[',
            KeyEvent.VK_OPEN_BRACKET,
            ']',
            KeyEvent.VK_CLOSE_BRACKET);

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
        Integer sign = SIGNS.get(typed);
        if (sign != null) {
            strokes.add(KeyStroke.getKeyStroke(sign, chord));
        } else if (typed >= '0' && typed <= '9' && (chord == 0 || !press.isShiftDown())) {
            strokes.add(KeyStroke.getKeyStroke(KeyEvent.VK_0 + typed - '0', chord));
        }
        strokes.add(KeyStroke.getKeyStroke(
                press.getKeyCode(), press.getModifiersEx() & (held | InputEvent.SHIFT_DOWN_MASK)));
        for (int digit = 0; digit < FRENCH_DIGITS.length() && chord != 0; digit++) {
            if (press.getExtendedKeyCode() == KeyEvent.getExtendedKeyCodeForChar(FRENCH_DIGITS.charAt(digit))) {
                strokes.add(KeyStroke.getKeyStroke(
                        KeyEvent.VK_0 + digit, chord | (press.getModifiersEx() & InputEvent.SHIFT_DOWN_MASK)));
            }
        }
        return strokes;
    }
}
