package ghostlab.lesson.quiz;

import ghostlab.kit.words.Words;

/**
 * How an answer did. Its texts are Markdown.
 *
 * @param given empty if the answer was shown without one being given
 */
public record Verdict(String given, boolean right, String answer, String explanation) {
    public String headline() {
        String key = given.isEmpty() ? "lesson.verdict.shown" : right ? "lesson.verdict.right" : "lesson.verdict.wrong";
        return Words.of(key, given, answer);
    }
}
