package ghostlab.lesson.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ghostlab.app.Features;
import ghostlab.files.Markdown;
import ghostlab.files.Progress;
import ghostlab.kit.export.MarkedFormula;
import ghostlab.lesson.format.Lesson;
import ghostlab.lesson.format.LessonReader;
import ghostlab.lesson.progress.AnswerSheet;
import ghostlab.lesson.progress.StudentProgress;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MathematicsTest {
    private static final String QUESTION = """
    ```question
    ask: choice
    text: Is it $\\sqrt{2}$ or `$a$`?
    right: $2^{1/2}$
    wrong: No
    because: See $e$.
    ```
    """;

    /** The text begins on line 6. */
    private static Lesson lesson(int format, String text) {
        return LessonReader.read("m.md", "# T\n```scene\nformat: " + format + "\n```\n\n" + text + "\n", null);
    }

    private static List<String> formulas(String text) {
        return MarkedFormula.PATTERN
                .matcher(Markdown.toHtml(lesson(2, text).steps().get(0).text()))
                .results()
                .map(found -> MarkedFormula.of(found).typed())
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"costs $5 and $10", "$x$ and $$y$$", "echo $HOME/$USER $$", "$\\input{a}$ and \\$"})
    void anOldLessonKeepsEveryDollarSign(String text) {
        assertThat(lesson(1, text).steps().get(0).text()).isEqualTo(text + "\n\n");
        assertThat(LessonReader.read("m.md", "# T\n\n" + text, null)
                        .steps()
                        .get(0)
                        .text())
                .isEqualTo(text + "\n\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "costs $5 and $10",
                "$5-$10",
                "\\$x\\$",
                "`$x$` `$$`",
                "```sh\necho $a$ $$\n```",
                "    $x$",
                "- $a\n- b$",
                "$a\n\nb$"
            })
    void pricesAndCodeAreNotFormulasInFormatTwoEither(String text) {
        assertThat(lesson(2, text).steps().get(0).text()).isEqualTo(text + "\n\n");
    }

    @Test
    void markdownLeavesAFormulaAlone() {
        assertThat(formulas("$a_1 * b_2 * c < \\{d\\}$, $n$th, $a +\nb$"))
                .containsExactly("$a_1 * b_2 * c < \\{d\\}$", "$n$", "$a +\nb$");
        assertThat(formulas("$$\nf\n=\ng\n+ h\n$$")).containsExactly("$$\nf\n=\ng\n+ h\n$$");
        assertThat(formulas("> $$\n> a\n> $$")).containsExactly("$$\n a\n $$");
        assertThat(formulas("| a | b |\n|---|---|\n| $|V|$ | $\\$$ |")).containsExactly("$|V|$", "$\\$$");
        assertThat(lesson(2, "## About $x$").steps().get(1).title()).isEqualTo("About $x$");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    $$/a/$$//then $\\def\\a{1}$            | line 10: a formula cannot use \\def
    ```question/text: $\\input{x}$/```     | line 7: a formula cannot use \\input
    one/$$a//b                            | line 7: this $$ is never closed
    $g = [5](=1.cost)$                    | line 6: a checked figure cannot be inside
    $$/a/$$/```scene/```                  | line 9: a step has one scene
    """)
    void aRefusalNamesItsLine(String text, String message) {
        assertThatThrownBy(() -> lesson(2, text.replace('/', '\n'))).hasMessageContaining("m.md, " + message);
    }

    @Test
    void aLessonHasOnlySoManyFormulas() {
        assertThatThrownBy(() -> lesson(2, "$x$\n".repeat(501)))
                .hasMessageContaining("line 506: past the limit of 500");
        assertThatThrownBy(() -> lesson(2, ("$x" + " ".repeat(396) + "y$\n").repeat(51)))
                .hasMessageContaining("line 56: past the limit");
    }

    @Test
    void worksheetsKeysAndAnswerPagesHoldTheFormulasAsPictures() {
        Lesson lesson = lesson(2, "$$a < b$$\n\n" + QUESTION);
        assertThat(Worksheets.of(lesson, Features.SCENES, false, Progress.UNWATCHED))
                .contains(
                        "<img alt=\"a &lt; b\"",
                        "display: block",
                        "<img alt=\"\\sqrt{2}\"",
                        "vertical-align: -0.",
                        "<code>$a$</code>")
                .doesNotContainPattern(MarkedFormula.PATTERN);
        assertThat(Worksheets.of(lesson, Features.SCENES, true, Progress.UNWATCHED))
                .contains("<img alt=\"2^{1/2}\"", "<img alt=\"e\"");
        assertThat(AnswerSheet.of(List.of(lesson, lesson(1, QUESTION)), StudentProgress.EMPTY, "Ada", LocalDate.EPOCH))
                .contains("Is it <img alt=\"\\sqrt{2}\"", "Is it $\\sqrt{2}$");
    }

    @Test
    void aStoredFormulaIsCheckedAgainBeforeItIsDrawn() {
        assertThat(MarkedFormula.onPaper(new MarkedFormula("\\input{<b>}", false).marked()))
                .isEqualTo("$\\input{&lt;b&gt;}$");
    }
}
