package ghostlab.render;

import ghostlab.game.GameState;
import ghostlab.game.Phase;
import ghostlab.ghost.Decision;
import ghostlab.ghost.GhostId;
import ghostlab.maze.Cell;
import ghostlab.scene.Overlay;
import ghostlab.scene.Picture;
import ghostlab.scene.Scene;
import ghostlab.search.Convention;
import ghostlab.search.SearchStep;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntPredicate;

/** Stacks the layers of a game's board. Those that change less often than every frame are cached. */
public final class BoardPainter {
    private static final int WALL_FLASH_TICKS = 22;

    private final CachedLayer maze = new CachedLayer();
    private final CachedLayer searches = new CachedLayer();

    public void paint(Graphics2D graphics, Picture picture, Viewport view, Look look) {
        GameState state = picture.state();
        Scene scene = picture.scene();
        Graphics2D g = (Graphics2D) graphics.create();
        Easel easel = new Easel(g, state.field().grid(), view, look);
        boolean live = state.phase() == Phase.PLAYING
                || state.phase() == Phase.READY
                || (state.phase() == Phase.DYING && state.ticksInPhase() <= 40);

        SearchStep selected = live ? picture.searches().get(scene.selected()) : null;
        IntPredicate uncovered =
                tile -> selected == null || !SearchLayers.covers(easel, selected, scene.overlays(), tile);
        paintStillLayers(easel, picture, live, uncovered);
        g.clip(view.covered(easel.grid()));
        FoodLayer.paintBlinkingPellets(easel, state, uncovered);
        EffectsLayer.paintFadingDots(easel, picture);
        if (live) {
            paintReasoning(easel, picture);
        }
        if (live && scene.shows(Overlay.TARGETS)) {
            Graphics2D wider = (Graphics2D) graphics.create();
            wider.clip(view.area());
            TargetsLayer.paint(easel.on(wider), picture);
            wider.dispose();
        }
        if (selected != null && !selected.isFinished()) {
            ActorsLayer.paintFaintly(easel, state);
        } else {
            ActorsLayer.paint(easel, state);
        }
        if (live) {
            paintOverActors(easel, picture);
        }
        EffectsLayer.paintLabels(easel, picture);
        if (picture.highlight() != null) {
            easel.ring(picture.highlight(), look.palette().accent);
        }
        g.dispose();
    }

    private void paintStillLayers(Easel easel, Picture picture, boolean live, IntPredicate uncovered) {
        GameState state = picture.state();
        Scene scene = picture.scene();
        Rectangle area = easel.view().area();
        boolean flash = state.phase() == Phase.LEVEL_CLEAR && state.ticksInPhase() / WALL_FLASH_TICKS % 2 == 1;
        List<Object> mazeFacts =
                List.of(state.field(), easel.view(), easel.look(), flash, scene.shows(Overlay.COORDINATES));
        Consumer<Graphics2D> painter = layer -> {
            maze.draw(layer, area, base -> paintMaze(easel.on(base), scene, flash), mazeFacts);
            paintSearches(easel.on(layer), picture, live, uncovered);
        };
        searches.draw(
                easel.g(),
                area,
                painter,
                mazeFacts,
                live,
                scene,
                picture.searches(),
                picture.bfs(),
                state.food().snapshot());
    }

    private static void paintMaze(Easel easel, Scene scene, boolean flash) {
        MazeLayer.paint(easel, flash ? easel.palette().text : easel.palette().wallEdge);
        if (scene.shows(Overlay.COORDINATES)) {
            CoordinatesLayer.paint(easel, Convention.GHOSTLAB);
        }
    }

    private static void paintSearches(Easel easel, Picture picture, boolean live, IntPredicate uncovered) {
        Scene scene = picture.scene();
        Map<GhostId, SearchStep> steps = live ? picture.searches() : Map.of();
        if (live && picture.bfs() != null) {
            SetsLayer.paintRival(easel, picture.bfs());
        }
        // Numbers need a whole tile, so with them the selected ghost's search is drawn in full over the others'.
        boolean selectedInFull = !scene.allGhosts() || scene.shows(Overlay.VALUES);
        SearchStep selected = steps.get(scene.selected());
        Color colour = easel.palette().of(scene.selected());
        if (scene.shows(Overlay.SETS)) {
            steps.forEach((ghost, step) -> {
                if (ghost != scene.selected() || !selectedInFull) {
                    SetsLayer.paintQuarter(easel, step, ghost);
                }
            });
            if (selected != null && selectedInFull) {
                SetsLayer.paint(easel, selected, colour);
            }
        }
        FoodLayer.paint(easel, Cell.DOT, tile -> picture.state().food().isAt(tile) && uncovered.test(tile));
        steps.forEach((ghost, step) -> {
            if (scene.shows(Overlay.PATH) && step.isFinished() && (ghost != scene.selected() || !selectedInFull)) {
                PathLayer.paint(easel, step.trace().path(), easel.palette().of(ghost), (ghost.ordinal() - 1.5) * 0.16);
            }
        });
        if (selected != null) {
            Color closed = easel.palette().muted(colour);
            Set<Overlay> overlays =
                    (selectedInFull ? scene : scene.with(Overlay.SETS, false).with(Overlay.PATH, false)).overlays();
            SearchLayers.paintDetail(easel, selected, overlays, tile -> closed, tile -> false);
        }
    }

    private static void paintReasoning(Easel easel, Picture picture) {
        if (picture.scene().shows(Overlay.WORKINGS)) {
            WorkingsLayer.paint(easel, picture);
        }
        for (Decision decision : picture.decisions()) {
            if (picture.reveals(decision.ghost())
                    && picture.scene().shows(Overlay.PATH)
                    && !decision.keptPath().isEmpty()) {
                int[] path = decision.keptPath().stream()
                        .mapToInt(easel.grid()::index)
                        .toArray();
                Ink.draw(
                        easel.g(),
                        easel.palette().text,
                        Ink.dashed(easel.lineWidth(0.14)),
                        PathLayer.line(easel, path, 0, 0));
            }
        }
    }

    private static void paintOverActors(Easel easel, Picture picture) {

        for (Decision decision : picture.decisions()) {
            if (picture.reveals(decision.ghost()) && picture.scene().shows(Overlay.PATH)) {
                ExitsLayer.paintDistances(easel, decision);
            }
        }
        if (picture.question() != null) {
            ExitsLayer.paintQuestion(easel, picture.question());
        }
    }
}
