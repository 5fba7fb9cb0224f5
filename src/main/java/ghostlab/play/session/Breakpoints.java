package ghostlab.play.session;

import ghostlab.maze.Tile;
import ghostlab.replay.Breakpoint;
import ghostlab.search.loop.Searcher;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The breakpoints that are set. */
public final class Breakpoints {
    private final LiveGame game;
    private final List<Breakpoint> set = new ArrayList<>();
    private final Searcher searcher = new Searcher();
    private List<Tile> before = List.of();

    Breakpoints(LiveGame game) {
        this.game = game;
    }

    public List<Breakpoint> all() {
        return List.copyOf(set);
    }

    public void set(Breakpoint breakpoint, boolean on) {
        set.remove(breakpoint);
        if (on) {
            set.add(breakpoint);
        }
        game.announce();
    }

    void beforeTick() {
        before = set.isEmpty() ? List.of() : Breakpoint.tilesOfActors(game.state());
    }

    /** The one that the last tick has hit. The panels turn to its actor. */
    Optional<Breakpoint> afterTick() {
        Optional<Breakpoint.Hit> hit = set.stream()
                .flatMap(breakpoint -> breakpoint.check(game.timeline(), before, searcher).stream())
                .findFirst();
        hit.map(Breakpoint.Hit::ghost).ifPresent(game::focus);
        hit.filter(found -> found.breakpoint().player()).ifPresent(found -> game.focusOnPlayer());
        return hit.map(Breakpoint.Hit::breakpoint);
    }
}
