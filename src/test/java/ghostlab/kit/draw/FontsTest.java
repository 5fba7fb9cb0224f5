package ghostlab.kit.draw;

import static org.assertj.core.api.Assertions.assertThat;

import com.formdev.flatlaf.fonts.inter.FlatInterFont;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class FontsTest {
    /** Fonts are installed once, so another locale needs another JVM. */
    static final class FamilyPrinter {
        private FamilyPrinter() {}

        public static void main(String[] arguments) {
            System.out.print(Fonts.plain(13).getFamily() + "/" + Fonts.bold(13).getFamily());
        }
    }

    @Test
    void theBundledFacesAreFoundInTurkishToo() throws IOException {
        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Duser.language=tr",
                        "-Djava.awt.headless=true",
                        "-cp",
                        System.getProperty("java.class.path"),
                        FamilyPrinter.class.getName())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        assertThat(java.getInputStream()).hasContent(FlatInterFont.FAMILY + "/" + FlatInterFont.FAMILY_SEMIBOLD);
    }
}
