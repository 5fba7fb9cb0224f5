package ghostlab.app.command;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlab.files.TextFiles;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FormulaCheckTest {
    @TempDir
    Path folder;

    private Run check(String lesson) {
        TextFiles.save(folder.resolve("m.md"), lesson);
        return Run.of("check", folder.resolve("m.md"));
    }

    @Test
    void anOldLessonThatSeemsToHoldAFormulaPassesWithAdvice() {
        Run run = check("# T\n\nIt costs $5 and $10.\nSo $h^2$ grows.\n");
        assertThat(run.exit()).isZero();
        assertThat(run.err()).contains("line 4: '$h^2$' looks like a formula", "format: 2");
        assertThat(check("# T\n\nIt costs $5 and $10, or `$x$`.\n").err()).doesNotContain("formula");
    }

    @Test
    void aRefusedFormulaIsAMistakeWithItsLineAndCommand() {
        Run run = check("# T\n\n$\\newcommand{\\a}{\\a\\a}\\a$\n\n```scene\nformat: 2\n```\n");
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("line 3: a formula cannot use \\newcommand");
    }
}
