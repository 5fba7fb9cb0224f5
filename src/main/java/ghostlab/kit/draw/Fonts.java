package ghostlab.kit.draw;

import com.formdev.flatlaf.fonts.inter.FlatInterFont;
import com.formdev.flatlaf.fonts.jetbrains_mono.FlatJetBrainsMonoFont;
import com.formdev.flatlaf.util.FontUtils;
import java.awt.Font;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The bundled typefaces: Inter for words, and JetBrains Mono for numbers that change. */
public final class Fonts {
    private static final Map<String, Font> LOADED = new ConcurrentHashMap<>();

    static {
        installInter();
        FlatJetBrainsMonoFont.installLazy();
    }

    private Fonts() {}

    /** Java files a font under its name in the user's lower case, so in Turkish "Inter" would never be found again. */
    private static void installInter() {
        Locale users = Locale.getDefault();
        if (FlatInterFont.FAMILY.toLowerCase(users).equals(FlatInterFont.FAMILY.toLowerCase(Locale.ROOT))) {
            FlatInterFont.installLazy();
            return;
        }
        Locale.setDefault(Locale.ENGLISH);
        try {
            FlatInterFont.install();
        } finally {
            Locale.setDefault(users);
        }
    }

    public static Font plain(double size) {
        return of(FlatInterFont.FAMILY, size);
    }

    public static Font bold(double size) {
        return of(FlatInterFont.FAMILY_SEMIBOLD, size);
    }

    public static Font mono(double size) {
        return of(FlatJetBrainsMonoFont.FAMILY, size);
    }

    /** Composite fonts fall back on the system's for scripts that the bundled ones lack. */
    private static Font of(String family, double size) {
        // Finer than whole points, so that text keeps its proportions at any scale.
        float points = Math.max(1, Math.round(size * 10) / 10f);
        return LOADED.computeIfAbsent(family + points, key -> {
            synchronized (Fonts.class) {
                return FontUtils.getCompositeFont(family, Font.PLAIN, 12).deriveFont(points);
            }
        });
    }
}
