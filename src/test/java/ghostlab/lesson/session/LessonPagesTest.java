package ghostlab.lesson.session;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlab.app.Features;
import ghostlab.files.Progress;
import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.Fonts;
import ghostlab.kit.draw.Images;
import ghostlab.lesson.format.Lesson;
import ghostlab.lesson.format.Lessons;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LessonPagesTest {
    @TempDir
    Path folder;

    @Test
    void aWorksheetKeepsTheAuthorsPictureAndTheStepsTableAndTree() throws IOException {
        Images.savePng(folder.resolve("map.png"), Images.icon(64));
        Files.writeString(folder.resolve("bad.png"), "not a picture");
        Lesson lesson = Lessons.read(Files.writeString(folder.resolve("mine.md"), """
            # Mine
            ![The map](map.png)

            ![Lost <b>words</b>](bad.png)
            ```scene
            maze: tiny-fork
            pane: bfs
            details: table
            expansions: 2
            ```
            ## Tree
            ```scene
            maze: tiny-fork
            pane: bfs
            details: tree
            ```
            """));
        String page = Worksheets.of(lesson, Features.SCENES, false, Progress.UNWATCHED);
        assertThat(page.split("data:image/png", -1)).hasSize(1 + 4);
        assertThat(page).contains("<td>(4, 1)=1, (1, 1)=2</td>", "Lost").doesNotContain("<b>", "(5, 1)");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "广度优先搜索总是先扩展等待时间最长的那个格子，所以它找到的路径步数最少。",
                "การค้นหาตามแนวกว้างจะขยายช่องที่รอนานที่สุดก่อนเสมอจึงได้เส้นทางสั้นที่สุด"
            })
    void textWithNoSpacesWrapsWhole(String text) {
        List<String> lines = Draw.wrap(text, Fonts.plain(16), 120);
        assertThat(lines).hasSizeGreaterThan(2).allMatch(line -> Draw.width(line, Fonts.plain(16)) <= 120);
        assertThat(String.join("", lines)).isEqualTo(text);
    }
}
