package ghostlab.lesson.slides;

import ghostlab.files.Progress;
import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.Fonts;
import ghostlab.kit.draw.Palette;
import ghostlab.kit.export.Paragraph;
import ghostlab.kit.export.PdfFile;
import ghostlab.kit.export.Picture;
import ghostlab.kit.export.PictureStyle;
import ghostlab.kit.export.Slides;
import ghostlab.kit.lab.SceneKinds;
import ghostlab.kit.scene.Asking;
import ghostlab.kit.scene.Question;
import ghostlab.kit.scene.Stage;
import ghostlab.kit.state.Runner;
import ghostlab.kit.words.Words;
import ghostlab.lesson.format.Lesson;
import ghostlab.lesson.format.Part;
import ghostlab.lesson.format.Step;
import ghostlab.lesson.quiz.Quiz;
import ghostlab.lesson.session.StagePresenter;
import java.awt.Font;
import java.awt.Rectangle;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A slide for each step of a lesson, with its words beside its scene. A question has a second slide, for its answer. */
public final class LessonSlides {
    private static final Rectangle CARD = new Rectangle(16, 16, 700, 1048);
    private static final Rectangle TITLE = new Rectangle(48, 82, 636, 120);
    private static final Rectangle SCENE = new Rectangle(728, 16, 1176, 1048);
    private static final int TEXT_FOOT = 1040;

    /** Long text takes smaller type. What does not fit in the last goes on to another slide. */
    private static final List<Integer> TYPE_SIZES = List.of(36, 33, 30, 28, 26);

    private final Lesson lesson;
    private final SceneKinds kinds;
    private final Palette palette;

    public LessonSlides(Lesson lesson, SceneKinds kinds, Palette palette) {

        this.lesson = lesson;
        this.kinds = kinds;
        this.palette = palette;
    }

    public void savePdf(Path file, Progress progress) {
        PdfFile.save(file, pages -> draw(pages, progress));
    }

    /** Each slide must be painted before the next is made, since one session shows all the scenes in turn. */
    private void draw(Consumer<Picture> pages, Progress progress) {
        StagePresenter presenter = new StagePresenter(kinds, Runner.AT_ONCE);
        int count = 0;
        for (int at = 0; at < lesson.steps().size(); at++) {
            Step step = lesson.steps().get(at);
            Stage stage = kinds.read(step.script());
            Quiz quiz = step.question() == null ? null : new Quiz(step.question(), stage);
            for (boolean answered : quiz == null ? List.of(false) : List.of(false, true)) {
                Asking asking = presenter.show(step, stage, quiz, answered);
                Picture scene = presenter
                        .of(stage.kind())
                        .onSlide(
                                stage,
                                asking,
                                new PictureStyle(
                                        palette, !asking.isFrozen() || asking.is(Question.Kind.NEXT), SCENE.getSize()));
                for (List<Row> text : layOut(words(step, quiz, answered), TEXT_FOOT - textTop(step))) {
                    progress.reached((double) at / lesson.steps().size());
                    Slides.requireFew(++count);
                    pages.accept(slide(at, text, scene));
                }
            }
        }
    }

    private static List<Part> words(Step step, @Nullable Quiz quiz, boolean answered) {
        if (quiz == null) {
            return step.parts();
        }
        if (answered) {
            return List.of(
                    quoted(quiz.text()),
                    new Part.Prose("**" + quiz.reveal().headline() + "**\n\n"
                            + quiz.reveal().explanation()));
        }
        String options = quiz.question().options().stream()
                .map(option -> "\n- " + option.text())
                .collect(Collectors.joining());
        return Stream.concat(step.parts().stream(), Stream.of(quoted(quiz.text() + "\n" + options)))
                .toList();
    }

    private static Part quoted(String markdown) {
        return new Part.Prose(markdown.lines().map(line -> "> " + line).collect(Collectors.joining("\n")));
    }

    /** The rows of each slide that some words need. */
    private List<List<Row>> layOut(List<Part> words, int room) {
        List<Row> rows = List.of();
        for (int size : TYPE_SIZES) {
            rows = new SlideText(size, palette).rows(words, TITLE.width);
            if (Row.heightOf(rows) <= room) {
                break;
            }
        }
        List<List<Row>> slides = new ArrayList<>();
        int first = 0;
        for (int at = 0; at < rows.size(); at++) {
            if (at > first && Row.heightOf(rows.subList(first, at + 1)) > room) {
                slides.add(rows.subList(first, at));
                first = at;
            }
        }
        slides.add(rows.subList(first, rows.size()));
        return slides;
    }

    private static Font titleFont() {
        return Fonts.bold(44);
    }

    private static int textTop(Step step) {
        int lines = Draw.wrap(step.title(), titleFont(), TITLE.width).size();
        return TITLE.y + Math.min(TITLE.height, lines * Paragraph.pitch(titleFont())) + 16;
    }

    private Picture slide(int at, List<Row> text, Picture scene) {
        Step step = lesson.steps().get(at);
        Font small = Fonts.plain(24);
        String place = Words.of("slides.place", at + 1, lesson.steps().size());
        return new Picture(Picture.SLIDE, g -> {
            Draw.block(g, palette.floor, new Rectangle(Picture.SLIDE));
            Draw.fill(g, palette.panel, Draw.rounded(CARD.x, CARD.y, CARD.width, CARD.height, 14));
            int taken = 24 + Draw.write(g, place, small, palette.quiet, TITLE.getMaxX(), 56, 1);
            Draw.write(
                    g,
                    at == 0 ? "" : Draw.fit(lesson.title(), small, TITLE.width - taken),
                    small,
                    palette.quiet,
                    TITLE.x,
                    56,
                    0);
            Paragraph.paint(g, step.title(), titleFont(), palette.text, TITLE);
            Row.paint(g, text, TITLE.x, textTop(step));
            scene.paintIn(g, SCENE);
        });
    }
}
