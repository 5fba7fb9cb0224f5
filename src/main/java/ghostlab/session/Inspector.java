package ghostlab.session;

import ghostlab.explain.DecisionExplainer;
import ghostlab.explain.Explanation;
import ghostlab.explain.Words;
import ghostlab.game.Ghost;
import ghostlab.ghost.steering.Decision;
import ghostlab.ghost.GhostId;
import ghostlab.maze.Tile;
import ghostlab.view.LabScene;
import ghostlab.view.Overlay;
import ghostlab.view.LabResults;
import ghostlab.view.ViewOptions;
import ghostlab.search.Algorithm;
import ghostlab.search.Query;
import ghostlab.search.SearchOptions;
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

    private final PlaySession session;
    private final Searcher searcher = new Searcher();
    private final Map<GhostId, Trace> traces = new EnumMap<>(GhostId.class);
    private @Nullable Trace bfs;
    private @Nullable Tile highlight;
    private int position = NOT_STEPPING;

    Inspector(PlaySession session) {
        this.session = session;
    }

    /** The selected ghost's search at the step being looked at, or null if it did not search. */
    public @Nullable SearchStep step() {
        Trace trace = trace(session.decision());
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
        ViewOptions scene = session.scene();
        for (Ghost ghost : session.prediction().question() == null ? session.state().ghosts() : List.<Ghost>of()) {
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
        Decision decision = session.decisionOnBoard();
        Query query = decision == null ? null : decision.query();
        if (query == null
                || !session.scene().shows(Overlay.BFS)
                || session.prediction().question() != null) {
            return null;
        }
        if (bfs == null || !bfs.query().equals(query)) {
            bfs = searcher.trace(query, Algorithm.BFS);
        }
        return atPosition(bfs);
    }

    public @Nullable Explanation explanation() {
        Decision decision = session.decision();
        return decision == null ? null : DecisionExplainer.explain(decision, session.state(), searcher);
    }

    /** The selected ghost's query as a scene for the Search lab, if it has one. */
    public Optional<LabScene> labScene() {
        return Optional.ofNullable(session.decision())
                .filter(decision -> decision.query() != null)
                .map(decision -> LabScene.of(
                        session.state().field().maze(),
                        Objects.requireNonNull(decision.query()),
                        decision.steering().algorithm));
    }

    /** The selected ghost's search by itself, with the overlays that are on. It must have searched. */
    public LabResults results() {
        SearchOptions own = SearchOptions.of(Objects.requireNonNull(step()).trace().strategy().algorithm());
        return new LabResults(
                labScene()
                        .orElseThrow()
                        .withRecipes(List.of(own))
                        .withOverlays(session.scene().overlays()),
                null,
                searcher);
    }

    public boolean isStepping() {
        return position != NOT_STEPPING;
    }

    /** One expansion on or back. Past either end it goes to the ghost's next or last search. */
    public void stepExpansion(boolean forwards) {
        GhostId ghost = session.scene().selected();
        session.prediction().drop();
        SearchStep step = step();
        if (step != null && !isStepping()) {
            goTo(forwards ? 0 : step.trace().end() - 1);
        } else if (step != null && (forwards ? !step.isFinished() : position > 0)) {
            goTo(SearchStep.byExpansion(position, forwards));
        } else if (!session.state().has(ghost)
                || !session.state().ghost(ghost).plan().everSearches()) {
            session.playhead().stop(Words.of("status.never-searches", ghost));
            session.announce();
        } else if (session.playhead().stepTo(forwards, note -> note.ghost() == ghost && note.searched())) {
            goTo(forwards ? 0 : Integer.MAX_VALUE);
        } else {
            session.playhead().stop(Words.of("status.no-search", ghost));
            session.announce();
        }
    }

    /** Pauses, and shows the selected ghost's search at a position of its trace. */
    public void goTo(int wanted) {
        Trace trace = session.isLocked() ? null : trace(session.decisionOnBoard());
        if (trace != null) {
            SearchStep step = trace.at(wanted);
            position = step.position();
            session.prediction().drop();
            session.playhead()
                    .stop(Words.of(
                            "status.expansion",
                            session.scene().selected(),
                            step.expanded(),
                            trace.outcome().expanded()));
        }
        session.announce();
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
            session.announce();
        }
    }
}
