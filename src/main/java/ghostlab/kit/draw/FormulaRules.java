package ghostlab.kit.draw;

import ghostlab.files.BadInputException;
import ghostlab.files.Bundled;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Reads a formula before the library does, since its commands can name files, and can define others that never end. */
final class FormulaRules {
    private static final int MAX_LENGTH = 500;
    private static final int MAX_DEPTH = 8;
    private static final List<String> ENVIRONMENTS = List.of("cases", "aligned", "matrix", "pmatrix", "bmatrix");
    private static final Pattern TOKEN = Pattern.compile("\\\\(?:begin|end)\\{[^{}]*}|\\\\[A-Za-z]+|\\\\.|\\S");

    /** Each command that is allowed, with the number of its arguments. */
    private static final Map<String, Integer> COMMANDS = commands();

    private final Deque<String> tokens;

    private FormulaRules(String tex) {
        tokens = new ArrayDeque<>(
                TOKEN.matcher(tex).results().map(MatchResult::group).toList());
    }

    private static Map<String, Integer> commands() {
        Map<String, Integer> commands = new HashMap<>(Map.of("\\ ", 0));
        Bundled.read("formula-commands.txt")
                .lines()
                .filter(line -> !line.startsWith("#"))
                .forEach(line -> {
                    for (String name : line.substring(2).split(" ", -1)) {
                        commands.put("\\" + name, line.charAt(0) - '0');
                    }
                });
        return Map.copyOf(commands);
    }

    static void requireShort(String tex) {
        require(tex.length() <= MAX_LENGTH, "this formula is past the limit of " + MAX_LENGTH + " characters");
    }

    /** Refuses a formula that breaks any other rule. */
    static void check(String tex) {
        require(
                !Pattern.compile("\\\\operatorname ?\\*").matcher(tex).find(),
                "after \\operatorname*, write the name with no braces inside it");
        require(!tex.isBlank(), "this formula is empty");
        require(
                tex.codePoints()
                        .noneMatch(letter -> Character.UnicodeScript.of(letter) == Character.UnicodeScript.GREEK),
                "in a formula, write a Greek letter as its command, such as \\alpha");
        FormulaRules rules = new FormulaRules(tex);
        rules.readRow(0, "");
    }

    private static void require(boolean holds, String problem) {
        if (!holds) {
            throw new BadInputException(problem);
        }
    }

    /** Reads up to and including {@code closer}, or with none to the end. */
    private void readRow(int depth, String closer) {
        String scripts = "";
        while (!tokens.isEmpty() && !tokens.getFirst().equals(closer)) {
            String next = tokens.getFirst();
            if (next.matches("[_^]")) {
                // Each further one would wrap all before it, which is nesting by another name.
                require(!scripts.contains(next), "this formula has " + next + " twice on one symbol; use { }");
                scripts += tokens.removeFirst();
                readArgument(depth, next);
            } else {
                scripts = next.equals("'") ? scripts : "";
                readItem(depth);
            }
        }
        require(closer.isEmpty() || tokens.pollFirst() != null, "this formula lacks a closing " + closer);
    }

    private void readArgument(int depth, String command) {
        String first = tokens.peekFirst();
        require(first != null && !first.matches("[}_^&]"), "in this formula, something must follow " + command);
        readItem("{".equals(first) ? depth : depth + 1);
    }

    private void readItem(int depth) {
        require(depth <= MAX_DEPTH, "this formula is nested past the limit of " + MAX_DEPTH + " levels");
        String token = tokens.removeFirst();
        require(!token.matches("}|\\\\right|\\\\end\\{.*"), "nothing in this formula opens what " + token + " closes");
        require(!token.matches("[%#$]"), "in a formula, write " + token + " as \\" + token);
        if (token.equals("{")) {
            readRow(depth + 1, "}");
        } else if (token.equals("\\left")) {
            readRow(depth + 1, "\\right");
        } else if (token.startsWith("\\begin{")) {
            require(
                    ENVIRONMENTS.contains(token.substring("\\begin{".length(), token.length() - 1)),
                    "a formula cannot use " + token + "; it can begin " + String.join(", ", ENVIRONMENTS));
            readRow(depth + 1, token.replace("\\begin", "\\end"));
        } else if (token.startsWith("\\")) {
            readCommand(depth, token);
        }
    }

    private void readCommand(int depth, String command) {
        require(
                COMMANDS.containsKey(command),
                "a formula cannot use " + command + "; the manual lists the commands under 'Writing lessons'");
        if (command.equals("\\sqrt") && "[".equals(tokens.peekFirst())) {
            tokens.removeFirst();
            readRow(depth + 1, "]");
        }
        for (int left = COMMANDS.getOrDefault(command, 0); left > 0; left--) {
            readArgument(depth, command);
        }
    }
}
