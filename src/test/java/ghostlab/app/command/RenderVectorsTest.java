package ghostlab.app.command;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlab.files.OutputKind;
import ghostlab.ghost.GhostId;
import ghostlab.kit.draw.Palette;
import ghostlab.kit.export.Pdf;
import ghostlab.lesson.format.Lesson;
import ghostlab.lesson.format.Lessons;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RenderVectorsTest {
    @TempDir
    Path folder;

    private Path render(String what, String name) {
        Path file = folder.resolve(name);
        Run.output("render " + what + " --out", file);
        return file;
    }

    /** The last has tiles so small that they are blocks of colour. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "classic --tick 200 --size 640x640",
                "classic --show mind --size 640x360",
                "classic --tick 600 --show chart --size 640x360",
                "three-by-three --notes --size 640x360",
                "romania --algorithm astar --show search-tree --size 640x360",
                "classic --algorithm bfs,astar --to 1,1 --size 320x320"
            })
    void aPdfHasNoImageAndLooksLikeThePng(String what) throws IOException {
        Path pdf = render(what, "a.pdf");
        assertThat(Pdf.read(pdf).images()).isZero();
        assertThat(Pdf.difference(ImageIO.read(render(what, "a.png").toFile()), Pdf.page(pdf, 0)))
                .isLessThan(0.04);
    }

    @Test
    void aTargetAboveTheBoardIsNotCutOff() throws IOException {
        BufferedImage page = Pdf.page(render("courtyard --tick 130 --size 588x698", "a.pdf"), 0);
        assertThat(page.getRGB(500, 110, 40, 24, null, 0, 40))
                .contains(Palette.DARK.of(GhostId.BLINKY).getRGB());
    }

    @Test
    void aStarOnRomaniaIsSevenSlides() throws IOException {
        assertThat(Pdf.read(render("romania --algorithm astar --steps", "a.pdf")))
                .isEqualTo(new Pdf(7, 960, 540, 0));
    }

    @Test
    void stepsAreNumberedFilesThatReplaceOnlyTheirOwnKind() throws IOException {
        Path tree = Files.writeString(folder.resolve("tree.txt"), "(3 12) (2 4)");
        Path mine = Files.writeString(folder.resolve("s-02.svg"), "notes");
        Object[] files = {folder.resolve("s.svg"), tree};
        assertThat(Run.of("render --steps --algorithm minimax --no-notes --out", files)
                        .err())
                .contains("s-02.svg: is there already");
        assertThat(folder.resolve("s-01.svg")).doesNotExist();
        Files.delete(mine);
        Run.output("render --steps --algorithm minimax --no-notes --out", files);
        assertThat(mine)
                .content()
                .contains("viewBox=\"0 0 1920 1080\"", "<path")
                .doesNotContain("<image", "<text")
                .isNotEqualTo(Files.readString(folder.resolve("s-01.svg")));
        assertThat(OutputKind.SVG.isKindOf(mine)).isTrue();
    }

    @Test
    void tooManyStepsAreRefusedAndNothingIsWritten() {
        Run run = Run.of(
                "render classic --algorithm iterative-deepening --to 1,1 --steps --out", folder.resolve("a.pdf"));
        assertThat(run.err()).contains("the limit is 500");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aLessonHasASlideForEachStepAndAnswerAndLongTextGoesOn() throws IOException {
        String fence = "```";
        Path lesson = Files.writeString(
                folder.resolve("mine.md"),
                "# Mine\n\nShort.\n\n" + fence + "scene\ngraph: romania\npane: astar\nexpansions: 1\n" + fence
                        + "\n\n## Asked\n\n" + fence + "question\nask: next\ntext: Which?\n" + fence + "\n\n## Long\n\n"
                        + "- An item\n".repeat(30));
        Path file = folder.resolve("mine.pdf");
        Run.output("render --out", file, lesson);
        assertThat(Pdf.read(file)).isEqualTo(new Pdf(5, 960, 540, 0));
        assertThat(Run.of("render --out", folder.resolve("mine.png"), lesson).err())
                .contains("must end in .pdf");
    }

    @Test
    void aLessonOfTheGameWithItsDiagramAndTimelineIsShapesThroughout() throws IOException {
        Lesson lesson = Lessons.bundled("03-modes");
        assertThat(Pdf.read(render("03-modes", "a.pdf")))
                .isEqualTo(
                        new Pdf(lesson.steps().size() + lesson.questionSteps().size(), 960, 540, 0));
    }

    @Test
    void aTraceIsATabular() {
        assertThat(Run.output("solve romania --algorithm astar --trace --format latex"))
                .startsWith("\\begin{tabular}{lrlp{")
                .contains("astar & 1 & Arad & Sibiu=393, ")
                .endsWith("\\end{tabular}\n");
    }
}
