package ghostlab.kit.state;

import ghostlab.files.Names;
import ghostlab.files.SettingsFile;
import java.nio.file.Path;
import java.util.List;

/**
 * What the program remembers of how its user likes it.
 *
 * @param textSize per cent of the size that fits the window
 * @param playerName the last name put in the high-score table
 */
public record Preferences(
        int format, boolean lightTheme, boolean colourBlind, int textSize, boolean muted, String playerName) {
    public static final List<Integer> TEXT_SIZES = List.of(85, 100, 115, 130);
    public static final Preferences DEFAULTS = new Preferences(1, false, false, 100, false, "");

    public Preferences {
        Names.requireBetween(textSize, 50, 200, "the text size");
    }

    public static SettingsFile<Preferences> in(Path folder) {
        return new SettingsFile<>(folder, "preferences.json", DEFAULTS.format, Preferences.class, DEFAULTS);
    }

    public Preferences withLightTheme(boolean light) {
        return new Preferences(format, light, colourBlind, textSize, muted, playerName);
    }

    public Preferences withColourBlind(boolean safe) {
        return new Preferences(format, lightTheme, safe, textSize, muted, playerName);
    }

    public Preferences withTextSize(int percent) {
        return new Preferences(format, lightTheme, colourBlind, percent, muted, playerName);
    }

    public Preferences withMuted(boolean silent) {
        return new Preferences(format, lightTheme, colourBlind, textSize, silent, playerName);
    }

    public Preferences withPlayerName(String name) {
        return new Preferences(format, lightTheme, colourBlind, textSize, muted, name);
    }
}
