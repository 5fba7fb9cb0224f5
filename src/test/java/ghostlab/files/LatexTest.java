package ghostlab.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class LatexTest {
    @Test
    void aNameStaysText() {
        assertThat(Latex.escape("\\input{a_b} 5% & $x^2$ #1 ~ <a|b>\na--b"))
                .isEqualTo(
                        "\\textbackslash{}input\\{a\\_b\\} 5\\% \\& \\$x\\textasciicircum{}2\\$ \\#1 \\textasciitilde{} \\textless{}a\\textbar{}b\\textgreater{} a-{}-b");
    }

    @Test
    void aRowIsNeverTakenForAnOptionOfTheBreakBeforeIt() {
        assertThat(Latex.row(Sheet.row("[1cm]", null, 2))).isEqualTo("{}[1cm] &  & 2 \\\\\n");
        assertThat(Latex.row(List.of("*"))).startsWith("{}*");
    }
}
