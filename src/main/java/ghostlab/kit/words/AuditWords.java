package ghostlab.kit.words;

import ghostlab.graph.Edge;
import ghostlab.graph.Graph;
import ghostlab.graph.HeuristicAudit;
import ghostlab.search.Cost;

/** Whether a graph's h is admissible and consistent, with the worst fault of each kind. */
public final class AuditWords {
    private AuditWords() {}

    public static String admissible(Graph graph, HeuristicAudit audit) {
        if (audit.isAdmissible()) {
            return Words.of("audit.admissible");
        }
        int worst = audit.overestimates().get(0);
        int more = audit.overestimates().size() - 1;
        return Words.of(
                "audit.overestimates", graph.name(worst), h(graph, worst), Cost.format(audit.trueCost(worst)), more);
    }

    public static String consistent(Graph graph, HeuristicAudit audit) {
        if (audit.inconsistencies().isEmpty()) {
            return Words.of(audit.isConsistent() ? "audit.consistent" : "audit.goal-above-zero");
        }
        Edge worst = audit.inconsistencies().get(0);
        return Words.of(
                "audit.drops",
                graph.name(worst.from()),
                graph.name(worst.to()),
                h(graph, worst.from()),
                h(graph, worst.to()),
                Cost.format(worst.cost()),
                audit.inconsistencies().size() - 1);
    }

    public static String both(Graph graph, HeuristicAudit audit) {
        return audit.isConsistent()
                ? Words.of("audit.both")
                : admissible(graph, audit) + " " + consistent(graph, audit);
    }

    private static String h(Graph graph, int vertex) {
        return Cost.format(graph.vertices().get(vertex).h());
    }
}
