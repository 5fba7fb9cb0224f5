package ghostlab.view;

import ghostlab.ghost.GhostId;
import java.util.Set;

/**
 * What the viewer has chosen to look at.
 *
 * @param selected the ghost that the panels are about
 * @param allGhosts whether every ghost's search is drawn, not just the selected one's
 */
public record ViewOptions(GhostId selected, boolean allGhosts, Set<Overlay> overlays) {
    public static final ViewOptions OPENING = new ViewOptions(
            GhostId.BLINKY, false, Set.of(Overlay.TARGETS, Overlay.WORKINGS, Overlay.SETS, Overlay.PATH));

    public boolean shows(Overlay overlay) {
        return overlays.contains(overlay);
    }

    public ViewOptions selecting(GhostId ghost) {
        return new ViewOptions(ghost, false, overlays);
    }

    public ViewOptions withAllGhosts(boolean all) {
        return new ViewOptions(selected, all, overlays);
    }

    public ViewOptions with(Overlay overlay, boolean shown) {
        return new ViewOptions(selected, allGhosts, Overlay.switched(overlays, overlay, shown));
    }
}
