package ghostlab.kit.draw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ghostlab.ghost.GhostId;
import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PaletteTest {
    static Stream<Palette> palettes() {
        return Stream.of(
                new Palette(false, false), new Palette(false, true), new Palette(true, false), new Palette(true, true));
    }

    @Test
    void blackOnWhiteIsTheGreatestContrast() {
        assertThat(Palette.contrast(Color.BLACK, Color.WHITE)).isCloseTo(21, within(0.001));
        assertThat(Palette.contrast(new Color(0x767676), Color.WHITE)).isCloseTo(4.54, within(0.01));
    }

    @ParameterizedTest
    @MethodSource("palettes")
    void overlaysContrastThreeToOneWithTheFloor(Palette palette) {
        List<Color> colours = new ArrayList<>(List.of(
                palette.text,
                palette.quiet,
                palette.accent,
                palette.good,
                palette.warning,
                palette.goal,
                palette.dot,
                palette.door,
                palette.mud,
                palette.wallEdge));
        GhostId.ALL.forEach(ghost -> colours.add(palette.of(ghost)));
        colours.addAll(colours.stream().map(palette::muted).toList());
        IntStream.rangeClosed(0, 20).forEach(step -> colours.add(palette.heat(step / 20.0)));
        assertThat(colours)
                .filteredOn(colour -> Palette.contrast(colour, palette.floor) < 3)
                .isEmpty();
    }

    @ParameterizedTest
    @MethodSource("palettes")
    void textContrastsFourAndAHalfToOneWithItsPanel(Palette palette) {
        assertThat(List.of(palette.text, palette.quiet, palette.accent, palette.good, palette.warning))
                .filteredOn(colour -> Palette.contrast(colour, palette.panel) < 4.5)
                .isEmpty();
    }
}
