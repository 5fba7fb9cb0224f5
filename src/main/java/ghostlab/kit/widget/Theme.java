package ghostlab.kit.widget;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import com.formdev.flatlaf.FlatSystemProperties;
import com.formdev.flatlaf.fonts.inter.FlatInterFont;
import ghostlab.files.Bundled;
import ghostlab.kit.draw.Look;
import ghostlab.kit.draw.Palette;
import ghostlab.kit.state.ChangeDetector;
import ghostlab.kit.state.Preferences;
import java.awt.Dimension;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import javax.swing.plaf.FontUIResource;

/** Sets FlatLaf's colours, font and scale from the same {@link Look} that the painters use. */
public final class Theme {
    private static volatile Look look = Look.STANDARD;
    private static final ChangeDetector INSTALLED = new ChangeDetector();

    private Theme() {}

    public static Look look() {
        return look;
    }

    public static Palette palette() {
        return look.palette();
    }

    /** Text grows with the window, so that it reads as well at 4K as at 1280x720. */
    private static float scaleFor(Dimension window, int textSize, boolean projector) {
        double fit = Math.min(window.width / 1280.0, window.height / 720.0);
        if (projector) {
            return (float) (Look.SLIDE_SCALE * fit);
        }
        double scale = (1 + 0.6 * Math.max(0, fit - 1)) * textSize / 100;
        return (float) (Math.floor(Math.min(scale, Math.max(1, fit * 1.3)) * 20 + 0.01) / 20);
    }

    public static Look lookFor(Preferences preferences, Dimension window, boolean projector) {
        return new Look(
                new Palette(preferences.lightTheme(), preferences.colourBlind()),
                scaleFor(window, preferences.textSize(), projector),
                projector);
    }

    /** Changes the look of every window, if these settings call for another. */
    public static void apply(Preferences preferences, Dimension window, boolean projector) {
        Look next = lookFor(preferences, window, projector);
        float scale = next.scale();
        if (!INSTALLED.changed(preferences.lightTheme(), preferences.colourBlind(), scale, projector)) {
            return;
        }
        look = next;
        FlatLaf.setPreferredSemiboldFontFamily(FlatInterFont.FAMILY_SEMIBOLD);
        FlatLaf.setGlobalExtraDefaults(defaults(look.palette()));
        // Unless it is told the scale, FlatLaf works one out from the font, which has been scaled already.
        System.setProperty(FlatSystemProperties.UI_SCALE, Float.toString(scale));
        System.setProperty(FlatSystemProperties.UI_SCALE_ALLOW_SCALE_DOWN, "true");
        UIManager.put("defaultFont", new FontUIResource(look.body()));
        FlatLaf.setup(preferences.lightTheme() ? new FlatLightLaf() : new FlatDarkLaf());
        FlatLaf.updateUI();
    }

    /** Brings a view up to date that may have been out of any window when the look changed. */
    public static void restyle(JComponent view) {
        Object styledFor = view.getClientProperty(Look.class);
        view.putClientProperty(Look.class, look);
        if (styledFor != null && styledFor != look && !view.isDisplayable()) {
            SwingUtilities.updateComponentTreeUI(view);
        }
    }

    private static Map<String, String> defaults(Palette palette) {
        Map<String, String> defaults = new HashMap<>();
        Properties styles = new Properties();
        try {
            styles.load(new StringReader(Bundled.read("theme.properties")));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        styles.stringPropertyNames().forEach(name -> defaults.put(name, styles.getProperty(name)));
        Map.of(
                        "@background",
                        palette.panel,
                        "@foreground",
                        palette.text,
                        "@accentColor",
                        palette.accent,
                        "@window",
                        palette.window,
                        "@raised",
                        palette.raised,
                        "@quiet",
                        palette.quiet,
                        "@warning",
                        palette.warning)
                .forEach((name, colour) ->
                        defaults.put(name, String.format(Locale.ROOT, "#%06X", colour.getRGB() & 0xFFFFFF)));
        return defaults;
    }
}
