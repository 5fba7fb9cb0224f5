package ghostlab.lesson.format;

import ghostlab.kit.scene.Question;
import ghostlab.kit.scene.Script;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One page of a lesson.
 *
 * @param text in Markdown
 * @param parts the same, with its listings and pictures set apart
 * @param script the step before's, if this step sets no scene of its own
 * @param claims all that the step says about its scene
 */
public record Step(
        String title,
        String text,
        List<Part> parts,
        Script script,
        @Nullable Question question,
        List<Claim> claims) {}
