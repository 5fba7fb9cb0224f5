package ghostlab.kit.task;

import ghostlab.files.Progress;
import ghostlab.files.TextFiles;
import ghostlab.kit.widget.Dialogs;
import ghostlab.kit.widget.Widgets;
import ghostlab.kit.words.Words;
import java.awt.Component;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import javax.swing.JDialog;
import javax.swing.JFileChooser;
import javax.swing.filechooser.FileView;
import javax.swing.plaf.basic.BasicHTML;
import org.jspecify.annotations.Nullable;

/** Asks which file to open, or where to save one. */
public final class FileDialogs {
    private static @Nullable File lastFolder;

    private FileDialogs() {}

    public static List<Path> chooseToOpen(Component parent, String titleKey, boolean several) {
        JFileChooser chooser = chooser(titleKey);
        chooser.setMultiSelectionEnabled(several);
        chooser.setFileSelectionMode(several ? JFileChooser.FILES_AND_DIRECTORIES : JFileChooser.FILES_ONLY);
        if (chooser.showOpenDialog(Dialogs.windowOf(parent)) != JFileChooser.APPROVE_OPTION) {
            return List.of();
        }
        lastFolder = chooser.getCurrentDirectory();
        return (several ? Stream.of(chooser.getSelectedFiles()) : Stream.of(chooser.getSelectedFile()))
                .map(file -> TextFiles.path(file.getPath()))
                .toList();
    }

    public static Optional<Path> chooseFolder(Component parent, String titleKey) {
        JFileChooser chooser = chooser(titleKey);
        chooser.setFileSelectionMode(JFileChooser.DIRECTORIES_ONLY);
        if (chooser.showDialog(Dialogs.windowOf(parent), Words.of("class.choose")) != JFileChooser.APPROVE_OPTION) {
            return Optional.empty();
        }
        lastFolder = chooser.getSelectedFile().getAbsoluteFile().getParentFile();
        return Optional.of(TextFiles.path(chooser.getSelectedFile().getPath()));
    }

    /** Asks where to save, adds the suggested name's extension if it is left off, and asks before replacing a file. */
    public static Optional<Path> chooseToSave(Component parent, String titleKey, String name, String extension) {
        JFileChooser chooser = chooser(titleKey);
        chooser.setSelectedFile(
                new File(name.replaceAll("[^\\p{L}\\p{N}]+", "-").toLowerCase(Locale.ROOT) + extension));
        while (chooser.showSaveDialog(Dialogs.windowOf(parent)) == JFileChooser.APPROVE_OPTION) {
            lastFolder = chooser.getCurrentDirectory();
            String typed = chooser.getSelectedFile().getPath();
            Path file = TextFiles.path(typed.toLowerCase(Locale.ROOT).endsWith(extension) ? typed : typed + extension);
            if (!Files.exists(file)
                    || Dialogs.ask(
                                    parent,
                                    titleKey,
                                    Dialogs.text(Words.of("replace.question", file.getFileName())),
                                    "replace.yes",
                                    "cancel")
                            .equals("replace.yes")) {
                return Optional.of(file);
            }
        }
        return Optional.empty();
    }

    /** Asks where to save and does so in the background. Says whether the file was written. */
    public static boolean save(
            Component parent, String titleKey, String name, String extension, BiConsumer<Path, Progress> writer) {
        return chooseToSave(parent, titleKey, name, extension)
                .filter(file -> Job.perform(parent, "job.saving", progress -> writer.accept(file, progress)))
                .isPresent();
    }

    private static JFileChooser chooser(String titleKey) {
        JFileChooser chooser =
                new JFileChooser(
                        lastFolder == null ? new File(".").getAbsoluteFile().getParentFile() : lastFolder) {
                    @Override
                    protected JDialog createDialog(@Nullable Component parent) {
                        JDialog dialog = super.createDialog(parent);
                        Dialogs.outline(dialog);
                        return dialog;
                    }
                };
        chooser.setDialogTitle(Words.of(titleKey));
        chooser.setFileView(new FileView() {
            /** Java 17's list of files would render a name as HTML. A space of no width stops it. */
            @Override
            public @Nullable String getName(File file) {
                return BasicHTML.isHTMLString(file.getName()) ? "\u200B" + file.getName() : null;
            }
        });
        return Widgets.literal(chooser);
    }
}
