package ghostlab.lesson.session;

import ghostlab.files.Markdown;
import ghostlab.files.Progress;
import ghostlab.kit.board.Overlay;
import ghostlab.kit.draw.Draw;
import ghostlab.kit.draw.Images;
import ghostlab.kit.draw.Look;
import ghostlab.kit.scene.Question;
import ghostlab.kit.scene.Stage;
import ghostlab.kit.state.Runner;
import ghostlab.kit.words.Words;
import ghostlab.lab.paths.model.Details;
import ghostlab.lab.paths.model.PathSession;
import ghostlab.lab.paths.model.PathStage;
import ghostlab.lab.paths.model.TraceTable;
import ghostlab.lab.paths.paint.PathPictures;
import ghostlab.lab.paths.paint.SearchTreeDiagram;
import ghostlab.lab.paths.paint.TraceSheets;
import ghostlab.lab.trees.model.TreeStage;
import ghostlab.lab.trees.paint.TreeSheets;
import ghostlab.lesson.format.Lesson;
import ghostlab.lesson.format.Part;
import ghostlab.lesson.format.Step;
import ghostlab.lesson.quiz.Quiz;
import ghostlab.play.paint.GameSheet;
import ghostlab.play.scene.PlayStage;
import ghostlab.play.session.PlaySession;
import ghostlab.search.Problem;
import ghostlab.search.trace.SearchStep;
import ghostlab.search.trace.Trace;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.image.BufferedImage;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A lesson on paper: a worksheet with room to answer, and its key. */
public final class Worksheets {
    private static final int BOARD_SIZE = 760;

    /** A longer table is printed from its end, as the window shows it. */
    private static final int MOST_ROWS = 60;

    private static final int MOST_TILES = 24;

    private Worksheets() {}

    public static String of(Lesson lesson, boolean key, Progress progress) {
        String title = key ? Words.of("worksheet.key", lesson.title()) : lesson.title();
        StringBuilder page = new StringBuilder(Markdown.toHtml("# " + Markdown.literal(title) + "\n\n"
                + (key ? lesson.notes() : Markdown.literal(Words.of("worksheet.name")))));
        StagePresenter presenter = StagePresenter.create(Runner.AT_ONCE);
        for (int at = 0; at < lesson.steps().size(); at++) {
            progress.reached((double) at / lesson.steps().size());
            Step step = lesson.steps().get(at);
            Question question = step.question();
            if (key && question == null) {
                continue;
            }
            Stage stage = Stage.of(step.script());
            Quiz quiz = question == null ? null : new Quiz(question, stage);
            page.append(Markdown.toHtml(
                    (at == 0 ? "" : "## " + (at + 1) + "\\. " + Markdown.literal(step.title()) + "\n\n")));
            step.parts().forEach(part -> page.append(key ? "" : html(part)));
            page.append(TraceSheets.picture(picture(presenter, step, stage, quiz, key)));
            for (int pane = 0;
                    stage instanceof PathStage lab
                            && pane < lab.results().traces().size();
                    pane++) {
                SearchStep shown = presenter.lab().frame(pane).details();
                // A tree or a table of the steps so far helps with a question about the next, and gives nothing away.
                SearchStep printed = shown == null && question != null && question.kind() == Question.Kind.NEXT
                        ? presenter.lab().frame(pane).step()
                        : shown;
                page.append(printed == null ? "" : details(lab.details(), printed));
            }
            if (quiz != null) {
                page.append(Markdown.toHtml(
                        box(quiz, key).lines().map(line -> "> " + line).collect(Collectors.joining("\n"))));
            }
        }
        return Markdown.page(title, page.toString());
    }

    private static String html(Part part) {
        if (part instanceof Part.Picture picture) {
            return Images.read(picture.file(), BOARD_SIZE)
                    .map(image -> TraceSheets.picture(
                            Images.scaled(image, Math.min(BOARD_SIZE, image.getWidth()), Color.WHITE), picture.words()))
                    .orElse(Markdown.toHtml(Markdown.literal(picture.words())));
        }
        return Markdown.toHtml(
                part instanceof Part.Listing listing ? listing.code().indent(4) : ((Part.Prose) part).markdown());
    }

    /** The tree or the table that stands beside a board. */
    private static String details(Details details, SearchStep step) {
        Trace trace = step.trace();
        if (details == Details.TABLE) {
            int rows = step.isFinished() ? TraceTable.rowCount(trace) : step.position() / 2 + 1;
            return Markdown.toHtml(Markdown.table(
                    TraceTable.columns(trace.strategy().algorithm()),
                    IntStream.range(Math.max(0, rows - MOST_ROWS), rows)
                            .mapToObj(row -> TraceTable.row(trace, row, MOST_TILES))
                            .toList()));
        }
        if (details != Details.TREE || step.generated() - step.root() > SearchTreeDiagram.MAX_NODES) {
            return "";
        }
        SearchTreeDiagram tree = new SearchTreeDiagram(step, Map.of());
        Look look = new Look(TraceSheets.PAPER.palette(), 1, false);
        Dimension size = tree.size();
        double scale = Math.min(1.5, 4000.0 / Math.max(size.width, size.height));
        return TraceSheets.picture(
                Images.draw((int) Math.ceil(size.width * scale), (int) Math.ceil(size.height * scale), g -> {
                    g.scale(scale, scale);
                    g.setClip(0, 0, size.width + 1, size.height + 1);
                    Draw.block(g, look.palette().floor, 0, 0, size.width + 1, size.height + 1);
                    tree.paint(g, -1, look);
                }),
                Words.name(Details.TREE));
    }

    /** Paper cannot be clicked, so a board that is asked about has its coordinates written on it. */
    private static BufferedImage picture(
            StagePresenter presenter, Step step, Stage stage, @Nullable Quiz quiz, boolean answered) {
        presenter.show(step, stage, quiz, answered);
        if (stage instanceof PlayStage play) {
            PlaySession session = presenter.session();
            session.game().setLocked(false);
            session.game()
                    .show(
                            quiz == null
                                    ? session.game().viewOptions()
                                    : session.game().viewOptions().with(Overlay.COORDINATES, true));
            if (play.hasPlayToWatch() && (quiz == null || answered)) {
                session.playhead().seek(play.moment().tick());
            }
            return PathPictures.of(session.frame().withStatus(""), new GameSheet(), BOARD_SIZE, TraceSheets.PAPER);
        }
        if (stage instanceof TreeStage) {
            return TreeSheets.picture(presenter.trees().frames(), TraceSheets.PAPER.palette());
        }
        PathSession lab = presenter.lab();

        return PathPictures.of(
                IntStream.range(0, lab.results().traces().size())
                        .mapToObj(lab::frame)
                        .toList(),
                BOARD_SIZE,
                TraceSheets.PAPER);
    }

    private static String box(Quiz quiz, boolean key) {
        Question question = quiz.question();
        String asked = quiz.text() + "\n\n";
        if (key) {
            return asked + "**" + quiz.reveal().headline() + "**\n\n"
                    + quiz.reveal().explanation();
        }
        return asked
                + (question.options().isEmpty()
                        ? Markdown.literal(
                                quiz.noun() == Problem.Noun.NODE
                                        ? Words.of("worksheet.blank.number")
                                        : Words.about("worksheet.blank", question.kind()))
                        : question.options().stream()
                                .map(option -> "\u2610 " + option.text())
                                .collect(Collectors.joining("\n\n")));
    }
}
