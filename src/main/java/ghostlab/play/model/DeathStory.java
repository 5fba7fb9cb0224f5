package ghostlab.play.model;

import ghostlab.game.Event;
import ghostlab.game.GameState;
import ghostlab.game.Ghost;
import ghostlab.ghost.GhostId;
import ghostlab.kit.words.Words;
import ghostlab.maze.Direction;
import ghostlab.replay.Escape;
import java.util.ArrayList;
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
        List<Explanation.Fact> facts = new ArrayList<>();
        facts.add(Explanation.Fact.of(
                "fact.mode", Words.of("death.mode", ghost.mode().state().name())));
        facts.add(Explanation.Fact.of(
                "death.escape",
                escape.map(way -> wayOut(way, death, ghost.id()))
                        .orElse(Words.of("death.no-escape", Words.seconds(Escape.LOOK_BACK_TICKS)))));
        facts.add(Explanation.Fact.of(
                "death.board",
                escape.map(way -> Words.of("death.try", way.instead())).orElse(Words.of("death.moment"))));
        return new Explanation(
                Words.of("death.title", ghost.id(), caught.playerTile()),
                Words.of(
                        "death.lead",
                        Words.clock(death.tick()),
                        ghost.id(),
                        Words.about("death.from", ghost.facing()),
                        Words.of(meeting)),
                facts,
                "",
                List.of());
    }

    private static String wayOut(Escape escape, Event death, GhostId ghost) {
        GameState then = escape.state();
        return Words.of(
                escape.taken() == null ? "death.lingered" : "death.junction",
                then.playerTile(),
                Words.seconds(death.tick() - then.tick()),
                ghost,
                then.ghost(ghost).tile(),
                escape.taken(),
                escape.instead(),
                Words.seconds(Escape.GRACE_TICKS));
    }
}
