package ghostlab.kit.export;

import ghostlab.files.BadInputException;
import ghostlab.files.Progress;
import ghostlab.kit.words.Words;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Pictures of one size, each drawn only when it is wanted. */
public record Slides(int count, IntFunction<Picture> slide) {
    public static final int MOST = 500;

    public Slides {
        requireFew(count);
    }

    public static void requireFew(int count) {
        if (count > MOST) {
            throw new BadInputException(Words.of("picture.too-many", count, MOST));
        }
    }

    /** A page for each. */
    public void savePdf(Path file, Progress progress) {
        PdfFile.save(file, pages -> {
            for (int at = 0; at < count; at++) {
                progress.reached((double) at / count);
                pages.accept(slide.apply(at));
            }
        });
    }

    /** A file for each: {@code step.svg} becomes {@code step-01.svg} and so on, which sort in order. */
    public List<Path> numbered(Path file) {
        String name = file.getFileName().toString();
        int dot = name.lastIndexOf('.');
        String number = "-%0" + Integer.toString(count).length() + "d";
        return IntStream.rangeClosed(1, count)
                .mapToObj(at -> file.resolveSibling(
                        name.substring(0, dot) + String.format(Locale.ROOT, number, at) + name.substring(dot)))
                .toList();
    }
}
