package ghostlab.play.model;

import ghostlab.game.Event;
import ghostlab.game.GameState;
import ghostlab.game.Ghost;
import ghostlab.ghost.GhostId;
import ghostlab.kit.words.Words;
import ghostlab.maze.Direction;
import ghostlab.maze.Tile;
import ghostlab.replay.Escape;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Who caught the player, from where, and how he could have got away. */
public final class DeathStory {
    private DeathStory() {}

    /** {@code caught} is the game at the tick of the death. */
    public static Explanation of(Event death, GameState caught, Optional<Escape> escape) {
        Ghost ghost = caught.ghost(Objects.requireNonNull(death.ghost()));
        Direction facing = caught.playerFacing();
        String meeting = ghost.facing() == facing
                ? "death.behind"
                : ghost.facing() == facing.opposite() ? "death.head-on" : "death.side";
        String wayOut = escape.map(way -> wayOut(way, death, ghost.id()))
                .orElse(Words.of("death.no-escape", Words.seconds(Escape.LOOK_BACK_TICKS)));
        String board = escape.map(way -> Words.of("death.try", way.instead())).orElse(Words.of("death.moment"));
        String mode = Words.of("death.mode", ghost.mode().state().name());
        List<Explanation.Fact> facts = List.of(
                Explanation.Fact.of("fact.mode", mode),
                Explanation.Fact.of("death.escape", wayOut),
                Explanation.Fact.of("death.board", board));
        String from = Words.about("death.from", ghost.facing());
        String lead = Words.of("death.lead", Words.clock(death.tick()), ghost.id(), from, Words.of(meeting));
        return new Explanation(Words.of("death.title", ghost.id(), caught.playerTile()), lead, facts, "", List.of());
    }

    private static String wayOut(Escape escape, Event death, GhostId ghost) {
        GameState then = escape.state();
        String key = escape.taken() == null ? "death.lingered" : "death.junction";
        String before = Words.seconds(death.tick() - then.tick());
        Tile ghostTile = then.ghost(ghost).tile();
        String grace = Words.seconds(Escape.GRACE_TICKS);
        return Words.of(key, then.playerTile(), before, ghost, ghostTile, escape.taken(), escape.instead(), grace);
    }
}
