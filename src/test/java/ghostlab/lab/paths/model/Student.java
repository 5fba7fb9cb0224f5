package ghostlab.lab.paths.model;

import ghostlab.maze.Grid;
import ghostlab.maze.Tile;
import ghostlab.problem.Moves;
import ghostlab.problem.Query;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Searches as students write them, with collections and doubles. They share no code with ours. */
final class Student {
    private final Grid grid;
    private final Tile start;
    private final Tile goal;
    private final boolean diagonals;
    private final List<Tile> ways = new ArrayList<>();
    private final List<Tile> order = new ArrayList<>();
    private final Random dice;

    Student(Query query, long seed) {
        grid = query.grid();
        start = query.startTile();
        goal = query.goalTile();
        diagonals = query.moves() == Moves.EIGHT;
        dice = new Random(seed);
        IntStream.range(0, 9)
                .filter(way -> way != 4 && (diagonals || way % 2 == 1))
                .forEach(way -> ways.add(new Tile(way % 3 - 1, way / 3 - 1)));
        Collections.shuffle(ways, dice);
    }

    private List<Tile> neighbours(Tile tile) {
        return ways.stream()
                .filter(way -> Stream.of(tile.plus(way.x(), 0), tile.plus(0, way.y()), tile.plus(way.x(), way.y()))
                        .allMatch(each -> grid.cell(each).isOpen()))
                .map(way -> tile.plus(way.x(), way.y()))
                .toList();
    }

    List<Tile> blind(boolean stack, boolean markOnPush, boolean early) {
        Deque<Tile> frontier = new ArrayDeque<>(List.of(start));
        Set<Tile> marked = new HashSet<>(markOnPush ? Set.of(start) : Set.of());
        while (!frontier.isEmpty()) {
            Tile tile = stack ? frontier.removeLast() : frontier.removeFirst();
            if (markOnPush || marked.add(tile)) {
                order.add(tile);
                if (tile.equals(goal) || (early && neighbours(tile).contains(goal))) {
                    break;
                }
                neighbours(tile).stream()
                        .filter(next -> markOnPush ? marked.add(next) : !marked.contains(next))
                        .forEach(frontier::add);
            }
        }
        return order;
    }

    List<Tile> recursive() {
        visit(start);
        return order;
    }

    private boolean visit(Tile tile) {
        order.add(tile);
        return tile.equals(goal) || neighbours(tile).stream().anyMatch(next -> !order.contains(next) && visit(next));
    }

    /** With Euclidean h, and ties broken at random. */
    List<Tile> bestFirst(int timesG, int timesH, boolean early) {
        Map<Tile, Double> g = new HashMap<>(Map.of(start, 0.0));
        List<Tile> open = new ArrayList<>(List.of(start));
        while (!open.isEmpty()) {
            Collections.shuffle(open, dice);
            Tile tile = Collections.min(
                    open,
                    Comparator.comparingDouble(
                            each -> timesG * g.get(each) + timesH * Math.sqrt(each.squaredDistanceTo(goal))));
            open.remove(tile);
            order.add(tile);
            if (tile.equals(goal) || (early && neighbours(tile).contains(goal))) {
                break;
            }
            for (Tile next : neighbours(tile)) {
                double cost = g.get(tile) + Math.sqrt(tile.squaredDistanceTo(next)) * grid.cell(next).cost;
                if (!order.contains(next)
                        && cost < g.getOrDefault(next, Double.MAX_VALUE)
                        && g.put(next, cost) == null) {
                    open.add(next);
                }
            }
        }
        return order;
    }
}
