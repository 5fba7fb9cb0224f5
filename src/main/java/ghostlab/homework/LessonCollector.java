package ghostlab.homework;

import ghostlab.explain.Words;
import ghostlab.files.BadInputException;
import ghostlab.files.Names;
import ghostlab.files.TextFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.StringEscapeUtils;
import org.jspecify.annotations.Nullable;

/** Reads the pages that students saved from a lesson, as {@link AnswerSheet} writes them. */
public final class LessonCollector {
    private static final List<String> COLUMNS =
            List.of("student", "score", "name", "status", "first_mistake", "file", "lesson", "score_in_the_end");
    private static final Pattern SUMMARY = Pattern.compile(
            "<h1>(.*)</h1>\\s*<p>(.*), \\d{4}-\\d\\d-\\d\\d\\. Right at the first try: ([\\d,]{1,6}) of ([\\d,]{1,6})\\. Right in the end: ([\\d,]{1,6}) of");
    private static final Pattern FIRST_TRY = Pattern.compile("<li>(.*)</li>");

    private static final int MOST_LESSONS = 100;

    /** What a page says of one lesson. The scores are percentages. */
    private record Page(
            String lesson,
            String name,
            int atOnce,
            int inTheEnd,
            @Nullable String firstMistake) {}

    private LessonCollector() {}

    /** A row for each lesson on each page. With a roster, also one for each student who has none. */
    public static Sheet collect(Path handedIn, List<Pupil> roster) {
        Submissions submissions =
                new Submissions(handedIn, roster, file -> nameIn(file).orElse(""));
        List<List<@Nullable Object>> rows = new ArrayList<>();
        for (Pupil student : roster) {
            submissions
                    .of(student)
                    .forEach(file -> rows.addAll(rows(student.id(), student.name(), "collected", file, submissions)));
            if (submissions.of(student).isEmpty()) {
                rows.add(Sheet.row(student.id(), 0, student.name(), "missing", null, null, null, 0));
            }
        }
        submissions
                .unmatched()
                .forEach(file -> rows.addAll(rows(
                        roster.isEmpty() ? nameIn(file).orElse(null) : null,
                        null,
                        roster.isEmpty() ? "collected" : "unmatched",
                        file,
                        submissions)));
        return new Sheet(COLUMNS, rows);
    }

    private static Optional<String> nameIn(Path file) {
        return read(file).stream().map(Page::name).findFirst();
    }

    /** {@code enrolled} is the roster's name, for a page that cannot be read. */
    private static List<List<@Nullable Object>> rows(
            @Nullable String student, @Nullable String enrolled, String status, Path file, Submissions submissions) {
        List<List<@Nullable Object>> rows = read(file).stream()
                .map(page -> Sheet.row(
                        student,
                        page.atOnce(),
                        page.name(),
                        status,
                        page.firstMistake(),
                        submissions.nameOf(file),
                        page.lesson(),
                        page.inTheEnd()))
                .toList();
        return rows.isEmpty()
                ? List.of(Sheet.row(
                        student,
                        0,
                        enrolled,
                        "unreadable",
                        Words.of("homework.not-a-page"),
                        submissions.nameOf(file),
                        null,
                        0))
                : rows;
    }

    private static List<Page> read(Path file) {
        try {
            return Stream.of(TextFiles.read(file).split("(?=<h1>)", MOST_LESSONS))
                    .map(LessonCollector::page)
                    .flatMap(Optional::stream)
                    .toList();
        } catch (BadInputException notText) {
            return List.of();
        }
    }

    private static Optional<Page> page(String html) {
        Matcher summary = SUMMARY.matcher(html.substring(0, Math.min(html.length(), 5000)));
        if (!summary.find()) {
            return Optional.empty();
        }
        IntUnaryOperator number =
                group -> Integer.parseInt("0" + summary.group(group).replace(",", ""));
        IntUnaryOperator percent = group -> 100 * number.applyAsInt(group) / Math.max(1, number.applyAsInt(4));
        String mistake = Stream.of(html.split("<h2>", -1))
                .skip(1)
                .map(LessonCollector::mistakeIn)
                .flatMap(Optional::stream)
                .findFirst()
                .orElse(null);
        return Optional.of(new Page(
                text(summary.group(1)), text(summary.group(2)), percent.applyAsInt(3), percent.applyAsInt(5), mistake));
    }

    private static Optional<String> mistakeIn(String section) {
        String first = FIRST_TRY
                .matcher(section)
                .results()
                .map(found -> text(found.group(1)))
                .findFirst()
                .orElse(Words.of("answers.none"));
        return first.startsWith("Right:")
                ? Optional.empty()
                : Optional.of(text(StringUtils.substringBefore(section, "</h2>")) + ": " + first);
    }

    private static String text(String html) {
        return Names.shortened(StringEscapeUtils.unescapeHtml4(html.replaceAll("<[^<>]*>", "")), 200);
    }
}
