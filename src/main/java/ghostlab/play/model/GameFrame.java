package ghostlab.play.model;

import ghostlab.autopilot.Thought;
import ghostlab.game.Event;
import ghostlab.game.GameState;
import ghostlab.game.Ghost;
import ghostlab.ghost.GhostId;
import ghostlab.ghost.steering.Decision;
import ghostlab.maze.Tile;
import ghostlab.search.trace.SearchStep;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Everything that one frame of the board is drawn from.
 *
 * @param searches the searches on show, by ghost
 * @param bfs BFS on the selected ghost's query, if that overlay is on
 * @param thought what Pac-Man is acting on, while he is selected
 * @param recent the events of the last two seconds, which drive animation
 * @param highlight a tile that the pointer is on, here or in a panel
 * @param question a decision that the class is guessing; all that gives it away is hidden
 * @param status a line that says what is going on
 */
public record GameFrame(
        GameState state,
        ViewOptions viewOptions,
        Map<GhostId, SearchStep> searches,
        @Nullable SearchStep bfs,
        @Nullable Thought thought,
        List<Event> recent,
        @Nullable Tile highlight,
        @Nullable ExitPrompt question,
        String status) {

    public static final int RECENT_TICKS = 120;

    public GameFrame withStatus(String line) {
        return new GameFrame(state, viewOptions, searches, bfs, thought, recent, highlight, question, line);
    }

    /** The decisions being acted on, with the selected ghost's last so that it is drawn on top. */
    public List<Decision> decisions() {
        return state.ghosts().stream()
                .map(Ghost::decision)
                .filter(Objects::nonNull)
                .sorted(Comparator.comparing(decision -> decision.ghost() == viewOptions.selected()))
                .toList();
    }

    /** Whether a ghost's reasoning is on show. */
    public boolean reveals(GhostId ghost) {
        return question == null && viewOptions.reveals(ghost);
    }
}
