package ghostlab.kit.draw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ghostlab.files.BadInputException;
import ghostlab.files.Bundled;
import java.awt.Color;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormulaTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    \\newcommand{\\a}{\\a\\a}\\a     | cannot use \\newcommand
    \\includegraphics{map.png}       | cannot use \\includegraphics
    \\text{\\input{notes}}           | cannot use \\input
    \\rule{9999em}{9999em}           | cannot use \\rule
    \\begin{array}{*{999999}{c}}     | cannot use \\begin{array}
    \\begin {array}{c}               | cannot use \\begin
    {{{{{{{{{x}}}}}}}}}              | limit of 8 levels
    \\hat\\hat\\hat\\hat\\hat\\hat\\hat\\hat\\hat x | limit of 8 levels
    α + 1                            | write a Greek letter as its command
    x^a^b                            | ^ twice
    \\frac{a}                        | something must follow \\frac
    \\left( x                        | lacks a closing \\right
    x}                               | opens what } closes
    50% of x                         | write % as \\%
    a & b                            | cannot be read
    """)
    void aRefusalSaysWhatIsWrong(String tex, String message) {
        assertThatThrownBy(() -> Formula.of(tex, false))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void lengthAndSizeHaveLimits() {
        assertThatThrownBy(() -> Formula.of("x".repeat(501), false)).hasMessageContaining("500 characters");
        assertThatThrownBy(() -> Formula.of("\\qquad".repeat(80), false)).hasMessageContaining("too large");
    }

    @Test
    void everyCommandOnTheListIsDrawnAndIsInTheManual() {
        String manual = Bundled.read("docs/writing-lessons.md");
        Bundled.read("formula-commands.txt")
                .lines()
                .filter(line -> !line.startsWith("#"))
                .forEach(line -> {
                    for (String name : line.substring(2).split(" ", -1)) {
                        assertThat(Formula.of("a \\" + name + " " + "{x}".repeat(line.charAt(0) - '0') + " b", true)
                                        .width(10))
                                .isPositive();
                        assertThat(manual).contains("\\" + name);
                    }
                });
    }

    @Test
    void itStandsOnTheBaselineInItsColourAndWithinItsMeasures() {
        Formula formula = Formula.of("H + x^2", false);
        BufferedImage image = Images.draw(300, 120, g -> formula.paint(g, 20, 80, 40, Color.RED));
        Rectangle ink = new Rectangle(0, 0, -1, -1);
        for (int at = 0; at < 300 * 120; at++) {
            if (image.getRGB(at % 300, at / 300) != Color.BLACK.getRGB()) {
                ink.add(new Rectangle(at % 300, at / 300, 1, 1));
            }
        }
        assertThat(image.getRGB(0, 0, 300, 120, null, 0, 300)).contains(Color.RED.getRGB());
        assertThat(ink.getMinX()).isBetween(20.0, 28.0);
        assertThat(20 + formula.width(40) - ink.getMaxX()).isBetween(0.0, 10.0);
        assertThat(ink.getMinY() - (80 - formula.ascent(40))).isBetween(0.0, 5.0);
        assertThat(ink.getMaxY()).isBetween(80.0, 80 + formula.descent(40));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
\\operatorname*{argmax}_a Q | \\mathop{\\mathrm{argmax}}\\limits_a Q
\\begin{cases}a\\\\[4pt]b\\end{cases} | \\begin{cases}a\\\\b\\end{cases}
\\lvert x \\rvert | \\vert x \\vert
\\text{if $n$ ends} | \\text{if }n\\text{ ends}
""")
    void whatLectureNotesHaveIsSetAsItsPlainFormIs(String typed, String plain) {
        assertThat(Formula.of(typed, true).width(10))
                .isEqualTo(Formula.of(plain, true).width(10));
    }
}
