package ghostlab.kit.scene;

import ghostlab.files.BadInputException;
import ghostlab.files.Names;
import java.util.List;

/**
 * A question as its block gives it. The engine works the answer out.
 *
 * @param where the file and line
 * @param id what its answers are kept under, or empty
 * @param text in Markdown, as {@code because} and the options are
 * @param figure what a number question asks for
 * @param because the author's own explanation, which follows the engine's
 * @param redraws whether it makes sense in another situation
 */
public record Question(
        String where,
        String id,
        Kind kind,
        String text,
        String figure,
        List<Option> options,
        String because,
        boolean redraws) {
    public enum Kind {
        TARGET,
        EXIT,
        NEXT,
        NUMBER,
        CHOICE
    }

    public record Option(String text, boolean right) {}

    private static final int MAX_OPTIONS = 6;

    public static Question of(String where, Script block) {
        block.allowOnly(List.of("id", "ask", "text", "answer", "right", "wrong", "because", "another", "expect"));
        Kind kind = block.optional("ask", name -> Names.parse(name, Kind.class))
                .orElseThrow(() -> new BadInputException(
                        where + ": a question needs an 'ask:' line, with target, exit, next, number or choice"));
        List<Option> options = block.lines().stream()
                .filter(line -> line.key().matches("right|wrong"))
                .map(line -> new Option(line.value(), line.key().equals("right")))
                .toList();
        Question question = new Question(
                where,
                block.setting("id", String::strip, ""),
                kind,
                block.setting("text", String::strip, ""),
                block.setting("answer", String::strip, ""),
                options,
                block.setting("because", String::strip, ""),
                kind != Kind.CHOICE && block.setting("another", Names::parseYesOrNo, true));
        question.require(!question.text.isEmpty(), "a question needs a 'text:' line");
        question.require(
                question.figure.isEmpty() != (kind == Kind.NUMBER),
                "'answer:' names the figure that a number question asks for, and only that kind has it");
        boolean canBeChosen = options.size() >= 2
                && options.size() <= MAX_OPTIONS
                && options.stream().anyMatch(Option::right);
        question.require(
                kind == Kind.CHOICE ? canBeChosen : options.isEmpty(),
                "a choice has 2 to " + MAX_OPTIONS
                        + " 'right:' and 'wrong:' lines, at least one of them right, and other kinds have none");
        return question;
    }

    public void require(boolean holds, String problem) {
        if (!holds) {
            throw new BadInputException(where + ": " + problem);
        }
    }

    /** Whether the scene is frozen and its reasoning hidden until the answer is in. A choice may call for exploring. */
    public boolean freezesScene() {
        return kind != Kind.CHOICE;
    }
}
