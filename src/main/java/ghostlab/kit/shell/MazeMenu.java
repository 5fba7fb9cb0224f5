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
                "editor.tunnels", Wrap.values(), () -> current.get().grid().wrap(), choose);
    }

    public static Menu of(Supplier<String> current, Consumer<Maze> choose) {
        return bundled("menu.maze", MazeReader::bundledNames, current, name -> choose.accept(MazeReader.bundled(name)));
    }

    /** Any bundled things, with the one whose title is {@code current} ticked. */
    public static Menu bundled(
            String titleKey, Supplier<List<String>> names, Supplier<String> current, Consumer<String> choose) {
        return Menu.choice(
                Words.of(titleKey),
                names,
                name -> Words.capitalised(name.replace('-', ' ')),
                name -> current.get().equalsIgnoreCase(name.replace('-', ' ')),
                choose);
    }
}
