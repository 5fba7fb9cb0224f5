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
        UiAction browse = new UiAction("browse", () -> {
            Optional<Path> chosen = isFolder
                    ? FileDialogs.chooseFolder(form, key)
                    : FileDialogs.chooseToOpen(form, key, false).stream().findFirst();
            chosen.ifPresent(path -> text.setText(path.toString()));
        });
        form.add(Widgets.button(browse), "growx 0");
    }

    Optional<Path> optional() {
        earlier.put(key, text.getText());
        String typed = text.getText().strip();
        return typed.isEmpty() ? Optional.empty() : Optional.of(TextFiles.path(typed));
    }

    Path path() {
        return optional().orElseThrow(() -> new BadInputException(Words.of("class.missing", Words.of(key))));
    }
}
