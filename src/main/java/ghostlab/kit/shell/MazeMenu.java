package ghostlab.kit.shell;

import ghostlab.kit.widget.Menu;
import ghostlab.kit.words.Words;
import ghostlab.maze.Maze;
import ghostlab.maze.Wrap;
import ghostlab.maze.io.MazeReader;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Menus of the bundled mazes, and of a maze's tunnels. */
public final class MazeMenu {
    private MazeMenu() {}

    public static Menu tunnels(Supplier<Maze> current, Consumer<Wrap> choose) {
        return Menu.choice(
                Words.of("editor.tunnels"),
                () -> List.of(Wrap.values()),
                Words::name,
                wrap -> wrap == current.get().grid().wrap(),
                choose);
    }

    public static Menu of(Supplier<String> current, Consumer<Maze> choose) {
        return Menu.choice(
                Words.of("menu.maze"),
                MazeReader::bundledNames,
                name -> Words.capitalised(name.replace('-', ' ')),
                name -> current.get().equalsIgnoreCase(name.replace('-', ' ')),
                name -> choose.accept(MazeReader.bundled(name)));
    }
}
