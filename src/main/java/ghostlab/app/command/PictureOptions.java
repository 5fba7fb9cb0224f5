package ghostlab.app.command;

import ghostlab.files.BadInputException;
import ghostlab.files.Names;
import ghostlab.files.OutputKind;
import ghostlab.files.Progress;
import ghostlab.kit.command.ForceOption;
import ghostlab.kit.draw.Palette;
import ghostlab.kit.export.PictureFormat;
import ghostlab.kit.export.PictureStyle;
import ghostlab.kit.export.Slides;
import ghostlab.kit.export.Subject;
import java.awt.Dimension;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of {@code render} that say what file to make and how it looks, whatever is drawn. */
final class PictureOptions {
    @Option(names = "--out", required = true, paramLabel = "OUT", description = "A .png, .svg, .pdf or .gif.")
    Path out = Path.of("");

    @Option(
            names = "--steps",
            description = "A 16:9 slide for each step of a search or a game tree, up to " + Slides.MOST
                    + ": the pages of a PDF, or numbered files.")
    private boolean steps;

    @Option(
            names = "--notes",
            negatable = true,
            description = "Add the frontier and the step's sentence (default: only with --steps).")
    private @Nullable Boolean notes;

    @Option(
            names = "--show",
            paramLabel = "WHAT",
            description =
                    "For a search, board or search-tree; for a game, board, mind, chart or timeline; for a look-ahead, game-tree or board (default: the first).")
    private @Nullable String show;

    @Option(
            names = "--size",
            paramLabel = "WxH",
            description = "In pixels, such as 1920x1080, from 320 to 4096 each way (default: to suit the board).")
    private @Nullable String size;

    @Option(names = "--light", description = "Dark on white, for paper.")
    private boolean light;

    @Mixin
    private ForceOption force = new ForceOption();

    private @Nullable String[] inputs = {};

    boolean isAnimated() {
        return out.toString().toLowerCase(Locale.ROOT).endsWith(".gif");
    }

    private PictureFormat format() {
        return PictureFormat.of(out)
                .orElseThrow(() -> new BadInputException(out + ": the name must end in .png, .svg, .pdf or .gif"));
    }

    /** Call this before the work, so that a refusal wastes no time. */
    void check(@Nullable String... read) {
        inputs = read;
        if (isAnimated() && (steps || show != null || notes != null)) {
            throw new BadInputException("--steps, --show and --notes are for a .png, .svg or .pdf");
        }
        OutputKind kind = isAnimated() ? OutputKind.GIF : format().kind;
        if (!steps || kind == OutputKind.PDF) {
            force.check(out, kind, inputs);
        }
    }

    /** A lesson sets its own size, steps and notes. */
    void checkForLesson() {
        if (isAnimated() || format() != PictureFormat.PDF) {
            throw new BadInputException(out + ": a lesson's slides are a PDF, so the name must end in .pdf");
        }
        if (size != null || show != null || notes != null) {
            throw new BadInputException("--size, --show and --notes are not for a lesson");
        }
    }

    Palette palette() {
        return new Palette(light, false);
    }

    @Nullable
    Dimension size() {
        if (size == null) {
            return null;
        }
        if (!size.matches("\\d{1,6}\\s*[xX×]\\s*\\d{1,6}")) {
            throw new BadInputException("--size is a width and a height, as in 1920x1080");
        }
        int[] sides = Stream.of(size.split("\\D+"))
                .mapToInt(side -> Names.requireBetween(Integer.parseInt(side), 320, 4096, "each side of --size"))
                .toArray();
        return new Dimension(sides[0], sides[1]);
    }

    /** Draws whichever of a scene's subjects was asked for. */
    void save(List<Subject> subjects) {
        Subject subject = subjects.stream()
                .filter(each -> show == null || each.id().equalsIgnoreCase(show))
                .findFirst()
                .orElseThrow(() -> new BadInputException("--show: here there is only "
                        + subjects.stream().map(Subject::id).collect(Collectors.joining(", "))));
        PictureStyle style = new PictureStyle(palette(), Objects.requireNonNullElse(notes, steps), size());
        if (!steps) {
            format().save(out, subject.shown().draw(style));
        } else if (subject.steps() == 0) {
            throw new BadInputException(
                    "--steps is for a search or a game tree. For a search of a maze, add --algorithm");
        } else if (format() == PictureFormat.PDF) {
            subject.slides(style).savePdf(out, Progress.UNWATCHED);
        } else {
            saveNumbered(subject.slides(style));
        }
    }

    private void saveNumbered(Slides slides) {
        List<Path> files = slides.numbered(out);
        files.forEach(file -> force.check(file, format().kind, inputs));
        for (int at = 0; at < files.size(); at++) {
            format().save(files.get(at), slides.slide().apply(at));
        }
    }
}
