package ghostlab.homework.window;

import ghostlab.files.BadInputException;
import ghostlab.files.TextFiles;
import ghostlab.kit.task.FileDialogs;
import ghostlab.kit.widget.UiAction;
import ghostlab.kit.widget.Widgets;
import ghostlab.kit.words.Words;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import javax.swing.JPanel;
import javax.swing.JTextField;

/** A form's row for a file or a folder, which can be typed or chosen. */
final class PathField {
    private final String key;
    private final JTextField text;
    private final Map<String, String> earlier;

    /** It starts from what {@code earlier} has for its key, and leaves its own there. */
    PathField(JPanel form, String key, boolean isFolder, Map<String, String> earlier) {
        this.earlier = earlier;
        this.key = key;
        text = Widgets.named(new JTextField(earlier.getOrDefault(key, "")), key);
        form.add(Widgets.quiet(key));
        form.add(text, "split 2, growx, w 0");
        form.add(
                Widgets.button(new UiAction(
                        "browse",
                        () -> (isFolder
                                        ? FileDialogs.chooseFolder(form, key)
                                        : FileDialogs.chooseToOpen(form, key, false).stream()
                                                .findFirst())
                                .ifPresent(path -> text.setText(path.toString())))),
                "growx 0");
    }

    Optional<Path> optional() {
        earlier.put(key, text.getText());
        return Optional.of(text.getText().strip())
                .filter(typed -> !typed.isEmpty())
                .map(TextFiles::path);
    }

    Path path() {
        return optional().orElseThrow(() -> new BadInputException(Words.of("class.missing", Words.of(key))));
    }
}
