package ghostlab.workbench;

import ghostlab.explain.DecisionExplainer;
import ghostlab.explain.Explanation;
import ghostlab.explain.Words;
import ghostlab.game.Ghost;
import ghostlab.ghost.Decision;
import ghostlab.ghost.GhostId;
import ghostlab.maze.Tile;
import ghostlab.scene.LabScene;
import ghostlab.scene.Overlay;
import ghostlab.scene.Race;
import ghostlab.scene.Scene;
import ghostlab.search.Algorithm;
import ghostlab.search.Query;
import ghostlab.search.Recipe;
import ghostlab.search.SearchStep;
import ghostlab.search.Searcher;
import ghostlab.search.Trace;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Looks inside decisions: runs their queries again for the traces, and keeps the place in the one being stepped. */
public final class Inspector {
    private static final int NOT_STEPPING = -1;

    private final Workbench bench;
    private final Searcher searcher = new Searcher();
    private final Map<GhostId, Trace> traces = new EnumMap<>(GhostId.class);
    private @Nullable Trace bfs;
    private @Nullable Tile highlight;
    private int position = NOT_STEPPING;

    Inspector(Workbench bench) {
        this.bench = bench;
    }

    /** The selected ghost's search at the step being looked at, or null if it did not search. */
    public @Nullable SearchStep step() {
        Trace trace = trace(bench.decision());
        return trace == null ? null : atPosition(trace);
    }

    private SearchStep atPosition(Trace trace) {
        return position == NOT_STEPPING ? trace.finished() : trace.at(position);
    }

    private @Nullable Trace trace(@Nullable Decision decision) {
        if (decision == null || !decision.searched()) {
            return null;
        }
        Trace known = traces.get(decision.ghost());
        if (known == null
                || !known.query().equals(decision.query())
                || known.strategy().algorithm() != decision.steering().algorithm) {
            known = Objects.requireNonNull(decision.trace(searcher));
            traces.put(decision.ghost(), known);
        }
        return known;
    }

    Map<GhostId, SearchStep> searchesOnShow() {
        Map<GhostId, SearchStep> steps = new EnumMap<>(GhostId.class);
        Scene scene = bench.scene();
        for (Ghost ghost : bench.prediction().question() == null ? bench.state().ghosts() : List.<Ghost>of()) {
            Trace trace = scene.allGhosts() || ghost.id() == scene.selected() ? trace(ghost.decision()) : null;
            if (trace != null) {
                steps.put(ghost.id(), ghost.id() == scene.selected() ? atPosition(trace) : trace.finished());
            }
        }
        return steps;
    }

    /** While a search is stepped, BFS is shown after as many expansions. */
    @Nullable
    SearchStep bfsOnShow() {
        Decision decision = bench.decisionOnBoard();
        Query query = decision == null ? null : decision.query();
        if (query == null
                || !bench.scene().shows(Overlay.BFS)
                || bench.prediction().question() != null) {
            return null;
        }
        if (bfs == null || !bfs.query().equals(query)) {
            bfs = searcher.trace(query, Algorithm.BFS);
        }
        return atPosition(bfs);
    }

    public @Nullable Explanation explanation() {
        Decision decision = bench.decision();
        return decision == null ? null : DecisionExplainer.explain(decision, bench.state(), searcher);
    }

    /** The selected ghost's query as a scene for the Search lab, if it has one. */
    public Optional<LabScene> labScene() {
        return Optional.ofNullable(bench.decision())
                .filter(decision -> decision.query() != null)
                .map(decision -> LabScene.of(
                        bench.state().field().maze(),
                        Objects.requireNonNull(decision.query()),
                        decision.steering().algorithm));
    }

    /** The selected ghost's search by itself, with the overlays that are on. It must have searched. */
    public Race race() {
        Recipe own = Recipe.of(Objects.requireNonNull(step()).trace().strategy().algorithm());
        return new Race(
                labScene()
                        .orElseThrow()
                        .withRecipes(List.of(own))
                        .withOverlays(bench.scene().overlays()),
                null,
                searcher);
    }

    public boolean isStepping() {
        return position != NOT_STEPPING;
    }

    /** One expansion on or back. Past either end it goes to the ghost's next or last search. */
    public void stepExpansion(boolean forwards) {
        GhostId ghost = bench.scene().selected();
        bench.prediction().drop();
        SearchStep step = step();
        if (step != null && !isStepping()) {
            goTo(forwards ? 0 : step.trace().end() - 1);
        } else if (step != null && (forwards ? !step.isFinished() : position > 0)) {
            goTo(SearchStep.byExpansion(position, forwards));
        } else if (!bench.state().has(ghost)
                || !bench.state().ghost(ghost).plan().everSearches()) {
            bench.transport().stop(Words.of("status.never-searches", ghost));
            bench.announce();
        } else if (bench.transport().stepTo(forwards, note -> note.ghost() == ghost && note.searched())) {
            goTo(forwards ? 0 : Integer.MAX_VALUE);
        } else {
            bench.transport().stop(Words.of("status.no-search", ghost));
            bench.announce();
        }
    }

    /** Pauses, and shows the selected ghost's search at a position of its trace. */
    public void goTo(int wanted) {
        Trace trace = bench.isLocked() ? null : trace(bench.decisionOnBoard());
        if (trace != null) {
            SearchStep step = trace.at(wanted);
            position = step.position();
            bench.prediction().drop();
            bench.transport()
                    .stop(Words.of(
                            "status.expansion",
                            bench.scene().selected(),
                            step.expanded(),
                            trace.outcome().expanded()));
        }
        bench.announce();
    }

    void leaveSearch() {
        position = NOT_STEPPING;
    }

    public @Nullable Tile highlight() {
        return highlight;
    }

    /** Lights a tile on the board and in the frontier alike. */
    public void highlight(@Nullable Tile tile) {
        if (!Objects.equals(tile, highlight)) {
            highlight = tile;
            bench.announce();
        }
    }
}
