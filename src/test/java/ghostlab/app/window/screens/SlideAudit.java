package ghostlab.app.window.screens;

import ghostlab.app.window.MainWindow;
import ghostlab.app.window.Screen;
import ghostlab.app.window.Workspaces;
import ghostlab.kit.canvas.BoardCanvas;
import ghostlab.kit.draw.Palette;
import ghostlab.lab.paths.PathLab;
import ghostlab.lab.paths.model.PathFrame;
import ghostlab.lab.paths.model.PathSession;
import ghostlab.maze.Grid;
import ghostlab.search.trace.SearchStep;
import java.awt.Color;
import java.awt.Component;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JViewport;
import javax.swing.SwingUtilities;

/** What a projected scene promises beyond any other screen. Use it on the event thread. */
record SlideAudit(MainWindow window, BufferedImage picture) {
    private static final double LEAST_SHARE = 0.7;

    /** Lists that grow with use, which are not part of a scene. */
    private static final Set<String> LISTS = Set.of("tab.events", "tab.breakpoints", "marks.title", "program.console");

    List<String> faults() {
        List<String> faults = new ArrayList<>();
        Workspaces.Tab tab = window.workspaces().tab();
        Component scene = tab == Workspaces.Tab.LESSONS
                ? named("lesson.scene").findFirst().orElse(null)
                : tab == Workspaces.Tab.PLAY || tab == Workspaces.Tab.LAB ? window.frame() : null;
        if (scene != null) {
            Screen.tree(scene)
                    .filter(part -> part.isShowing()
                            && part instanceof JViewport port
                            && port.getViewSize().height > port.getHeight() + 1)
                    .map(port -> Screen.tree(port)
                            .map(Component::getName)
                            .filter(Objects::nonNull)
                            .toList())
                    .filter(names -> names.stream().noneMatch(LISTS::contains))
                    // A lesson may speak of any line under the state machine, so it keeps them all.
                    .filter(names -> tab != Workspaces.Tab.LESSONS || !names.contains("tab.states"))
                    .forEach(names -> faults.add("scrolls: " + names));
        }
        if (window.workspaces().isShowing(PathLab.KIND)) {
            PathSession lab = window.workspaces().lab().lab();
            List<Component> boards = named("lab.board").toList();
            for (int pane = 0; pane < boards.size(); pane++) {
                checkMaze((BoardCanvas) boards.get(pane), lab.frame(pane), faults);
            }
            if (lab.scene().isGraph()
                    && lab.exercise() == null
                    && named("search.notes").findAny().isPresent()
                    && named("search.frontier").count() < lab.panes()) {
                faults.add("a graph without its frontier");
            }
        }
        return faults;
    }

    private Stream<Component> named(String name) {
        return Screen.tree(window.frame()).filter(part -> part.isShowing() && name.equals(part.getName()));
    }

    private void checkMaze(BoardCanvas board, PathFrame frame, List<String> faults) {
        Grid grid = frame.scene().query().grid();
        if (!frame.scene().name().equals("Classic")
                || named("race.name").findAny().isEmpty()
                || named("Details.tree").findAny().isPresent()) {
            return;
        }
        double share = board.viewport().covered(grid).getHeight() / picture.getHeight();
        if (share < LEAST_SHARE) {
            faults.add("a classic maze has only %.0f%% of the height".formatted(100 * share));
        }
        // The commonest colour, since a path or a marker lies on some tiles.
        Function<IntPredicate, Color> colourOf = kind -> IntStream.range(0, grid.size())
                .filter(kind)
                .mapToObj(tile -> SwingUtilities.convertPoint(
                        board, board.pointOf(grid.tile(tile)), window.frame().getRootPane()))
                .collect(Collectors.groupingBy(at -> new Color(picture.getRGB(at.x, at.y)), Collectors.counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
        Color closed = colourOf.apply(tile -> frame.step().status(tile) == SearchStep.Status.CLOSED);
        Color wall = colourOf.apply(tile -> !grid.cell(tile).isOpen());
        Color floor = colourOf.apply(
                tile -> grid.cell(tile).isOpen() && frame.step().status(tile) == SearchStep.Status.UNSEEN);
        if (Palette.contrast(closed, wall) < 3
                || Palette.contrast(closed, floor) < 3
                || Palette.contrast(wall, floor) < 2) {
            faults.add("closed, wall and floor are too alike: " + List.of(closed, wall, floor));
        }
    }
}
