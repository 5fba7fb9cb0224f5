package ghostlab.lesson.progress;

import ghostlab.files.Names;
import ghostlab.kit.scene.Question;
import ghostlab.lesson.format.Step;
import java.util.Objects;
import java.util.stream.Collectors;

/**
 * What a question is known by when its lesson has been edited.
 *
 * @param id the author's, or empty
 * @param scene a fingerprint of what is asked and of the scene that it is asked about
 */
public record QuestionIdentity(String id, String step, String text, String scene) {
    static QuestionIdentity of(Step step) {
        Question question = Objects.requireNonNull(step.question());
        String setUp = Names.of(question.kind()) + " " + question.figure()
                + step.script().lines().stream()
                        .map(line -> "\n" + line.key() + ":" + line.value())
                        .collect(Collectors.joining());
        return new QuestionIdentity(
                question.id(), step.title(), question.text(), Integer.toHexString(setUp.hashCode()));
    }

    /** How sure it is that two are one question: 0 if they are not. Without ids, any two of the three traits will do. */
    int likenessTo(QuestionIdentity other) {
        if (!id.isEmpty() && !other.id.isEmpty()) {
            return id.equals(other.id) ? 4 : 0;
        }
        int alike = (step.equals(other.step) ? 1 : 0)
                + (text.equals(other.text) ? 1 : 0)
                + (scene.equals(other.scene) ? 1 : 0);
        return alike < 2 ? 0 : alike;
    }
}
