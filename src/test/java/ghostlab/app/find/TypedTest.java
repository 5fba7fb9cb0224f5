package ghostlab.app.find;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class TypedTest {
    private static final List<Suggestion> ALL = List.of(
            new Suggestion("Save a replay", "File", "Ctrl+S", false, false, () -> {}),
            Suggestion.toOpen("Save the maze", "Paths › File", () -> {}),
            Suggestion.toOpen("Classic", "Maze", () -> {}),
            Suggestion.toOpen("From greedy to A*", "Lesson", () -> {}),
            Suggestion.toOpen("Maze editor", "Workspace", () -> {}),
            Suggestion.toOpen("Amazed café", "Lesson", () -> {}));

    private static List<String> found(String text) {
        return new Typed(text).among(ALL).stream().map(Suggestion::name).toList();
    }

    @Test
    void everyWordMustBeThereInAnyOrder() {
        assertThat(found("  MAZE sav")).containsExactly("Save the maze");
        assertThat(found("lesson a star")).containsExactly("From greedy to A*");
        assertThat(found("cafe")).containsExactly("Amazed café");
        assertThat(found("ctrl+s")).containsExactly("Save a replay");
        assertThat(found("replay c")).isEmpty();
        assertThat(found("maze [zebra")).isEmpty();
    }

    @Test
    void aNameCountsForMoreThanAPlaceAndWhatCannotBeDoneComesLast() {
        assertThat(found("maze")).containsExactly("Maze editor", "Save the maze", "Classic", "Amazed café");
        assertThat(found("save")).containsExactly("Save the maze", "Save a replay");
        assertThat(found("")).hasSameSizeAs(ALL);
    }
}
