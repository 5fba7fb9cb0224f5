package ghostlab.ghost;

import ghostlab.maze.Tile;
import java.util.List;
import java.util.Optional;

/** The tile that a ghost aimed at, and how it was built. It may be a wall, or off the board. */
public record Target(Tile tile, List<Workings.Guide> guides, List<Phrase> reasons) {
    /** Where the ghost took the player to be, if that is not where he was. */
    public Optional<Tile> belief() {
        return guides.stream()
                .filter(guide -> guide.kind() == Workings.Guide.Kind.BELIEF)
                .map(Workings.Guide::from)
                .findFirst();
    }
}
