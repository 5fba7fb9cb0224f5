package ghostlab.kit.draw;

import ghostlab.ghost.GhostId;
import ghostlab.replay.Band;
import java.awt.Color;
import java.util.List;
import java.util.stream.Stream;

/** Every colour. A ghost's colour means that ghost and nothing else. */
public final class Palette {
    public static final Palette DARK = new Palette(false, false);

    public final boolean light;
    public final boolean colourBlind;
    public final Color window;
    public final Color panel;
    public final Color raised;
    public final Color text;
    public final Color quiet;
    public final Color accent;
    public final Color good;
    public final Color warning;
    public final Color floor;
    public final Color wall;
    public final Color wallEdge;
    /** A wall that fills its tile. */
    public final Color block;

    public final Color taken;
    public final Color door;
    public final Color mud;
    public final Color dot;
    public final Color player;
    public final Color goal;
    public final Color fright;
    private final List<Color> ghosts;
    private final List<Color> states;

    public Palette(boolean light, boolean colourBlind) {
        this.light = light;
        this.colourBlind = colourBlind;
        window = pick(0x14161C, 0xDDE1EA);
        panel = pick(0x1E212A, 0xF7F8FB);
        raised = pick(0x333846, 0xD3D8E3);
        text = pick(0xECEEF4, 0x0E1119);
        quiet = pick(0xA3AABB, 0x454C5E);
        accent = pick(0x6EA8FF, 0x1450C8);
        good = pick(0x6FDC9B, 0x0B6B37);
        warning = pick(0xF5E07A, 0x7A4B00);
        floor = pick(0x07080C, 0xFFFFFF);
        wall = pick(0x101736, 0xC6D2F2);
        wallEdge = pick(0x4766FF, 0x1B2F8F);
        block = pick(0x4B5060, 0x9DA4B5);
        taken = pick(0xFF7AE0, 0xB0169B);
        door = pick(0xD9DDF0, 0x454C5E);
        mud = pick(0x8A6238, 0xB98A52);
        dot = pick(0xFFE2B8, 0x4A3413);
        player = new Color(0xFFDD33);
        goal = pick(0xFFDD33, 0x9A6A00);
        fright = new Color(0x3B55E0);
        ghosts = colourBlind
                ? List.of(
                        pick(0xFF6E1F, 0xB84A00),
                        pick(0xF0A6CF, 0xA8457C),
                        pick(0x56B4E9, 0x00629E),
                        pick(0x12B98A, 0x00543D))
                : List.of(
                        pick(0xFF5449, 0xCF1B12),
                        pick(0xFF9AD5, 0xC2298A),
                        pick(0x35D6E8, 0x007A8A),
                        pick(0xFFAA3C, 0xB05A00));
        states = Stream.of(0x5F6E2C, 0x7B4BB7, 0x1F7068, 0x7D5A3C, 0x476685, 0x7A4A68)
                .map(Color::new)
                .toList();
    }

    private Color pick(int onDark, int onLight) {
        return new Color(light ? onLight : onDark);
    }

    public Color of(GhostId ghost) {
        return ghosts.get(ghost.ordinal());
    }

    /** A band's colour, which white text can be read on. */
    public Color of(Band band) {
        return switch (band.role()) {
            case IN_HOUSE -> pick(0x3A4050, 0x535A6C);
            case ORDINARY -> states.get(band.shade() % states.size());
            case FRIGHT -> fright;
            case EYES -> new Color(0x666D82);
        };
    }

    /** Colours for the series of a chart, which are nobody's own. The first two are those of BFS and A* in Play. */
    public Color series(int index) {
        return List.of(text, accent, good, warning, pick(0xB794F6, 0x6B35C4), quiet)
                .get(index % 6);
    }

    /** A colour faded toward the floor as far as it can go while still contrasting more than 3 to 1 with it. */
    public Color muted(Color colour) {
        float share = 1;
        while (contrast(mix(floor, colour, share - 0.02f), floor) > 3.2) {
            share -= 0.02f;
        }
        return mix(floor, colour, share);
    }

    /** From cool to hot as {@code heat} goes from 0 to 1, changing in lightness so that it reads without colour too. */
    public Color heat(double heat) {
        Color middle = pick(0xB0509A, 0xC2549B);
        return heat < 0.5
                ? mix(pick(0x4A55C8, 0xC77A12), middle, (float) heat * 2)
                : mix(middle, pick(0xF6D96B, 0x2A1F78), (float) heat * 2 - 1);
    }

    /** Black or white, whichever reads better on a colour. */
    public static Color inkOn(Color background) {
        return contrast(background, Color.WHITE) >= 4.5 ? Color.WHITE : Color.BLACK;
    }

    public static Color mix(Color from, Color to, float share) {
        return new Color(
                Math.round(from.getRed() + (to.getRed() - from.getRed()) * share),
                Math.round(from.getGreen() + (to.getGreen() - from.getGreen()) * share),
                Math.round(from.getBlue() + (to.getBlue() - from.getBlue()) * share));
    }

    public static Color fade(Color colour, double opacity) {
        return new Color(
                colour.getRed(), colour.getGreen(), colour.getBlue(), (int) (255 * Math.max(0, Math.min(1, opacity))));
    }

    /** The WCAG contrast ratio, from 1 to 21. */
    public static double contrast(Color one, Color other) {
        double a = luminance(one) + 0.05;
        double b = luminance(other) + 0.05;
        return Math.max(a, b) / Math.min(a, b);
    }

    private static double luminance(Color colour) {
        return 0.2126 * linear(colour.getRed())
                + 0.7152 * linear(colour.getGreen())
                + 0.0722 * linear(colour.getBlue());
    }

    private static double linear(int channel) {
        double share = channel / 255.0;
        return share <= 0.04045 ? share / 12.92 : Math.pow((share + 0.055) / 1.055, 2.4);
    }

    /**
     * A closed tile among walls that fill their tiles, for the back row of a lecture hall: the colour moved toward the text's until
     * it contrasts more than 3 to 1 with the walls as well as with the floor.
     */
    public Color vivid(Color colour) {
        float share = 0;
        while (contrast(mix(colour, text, share), block) < 3.1) {
            share += 0.02f;
        }
        return mix(colour, text, share);
    }

    public boolean isGhosts(Color colour) {
        return ghosts.contains(colour);
    }
}
