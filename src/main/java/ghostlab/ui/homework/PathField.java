package ghostlab.ui.homework;

import ghostlab.explain.Words;
import ghostlab.files.BadInputException;
import ghostlab.files.TextFiles;
import ghostlab.ui.dialog.FileDialogs;
import ghostlab.ui.widget.UiAction;
import ghostlab.ui.widget.Widgets;
import java.nio.file.Path;
import java.util.Optional;
import javax.swing.JPanel;
import javax.swing.JTextField;

/** A form's row for a file or a folder, which can be typed or chosen. */
final class PathField {
    private final String key;
    private final JTextField text;

    PathField(JPanel form, String key, boolean isFolder) {
        this.key = key;
        text = Widgets.named(new JTextField(), key);
        form.add(Widgets.label(Words.of(key)));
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
        return Optional.of(text.getText().strip())
                .filter(typed -> !typed.isEmpty())
                .map(TextFiles::path);
    }

    Path path() {
        return optional().orElseThrow(() -> new BadInputException(Words.of("class.missing", Words.of(key))));
    }
}
