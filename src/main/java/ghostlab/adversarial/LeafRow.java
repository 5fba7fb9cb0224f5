package ghostlab.adversarial;

import ghostlab.files.BadInputException;
import ghostlab.files.Names;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Makes a tree of leaf values that are typed in a row: {@code 3 5 2 9}, or with brackets, {@code (3 12 8) (2 4) 7}. */
public final class LeafRow {
    public static final int MOST_LEAVES = 4096;
    private static final int DEEPEST = 20;
    private static final Pattern TOKEN = Pattern.compile("[()\\[\\]{}]|[^\\s\\h,;()\\[\\]{}]+");

    /** A leaf has a value, and any other node children. */
    private record Group(double value, List<Group> children) {}

    private LeafRow() {}

    public static GameTree parse(String text) {
        List<String> tokens = TOKEN.matcher(text.replace('\u2212', '-'))
                .results()
                .limit(8L * MOST_LEAVES)
                .map(MatchResult::group)
                .toList();
        long leaves = tokens.stream().filter(token -> !"()[]{}".contains(token)).count();
        if (leaves < 2 || leaves > MOST_LEAVES || tokens.size() == 8 * MOST_LEAVES) {
            throw new BadInputException("type 2 to 4,096 leaf values, as in 3 5 2 9 or (3 12 8) (2 4 6)");
        }
        Group root = nest(tokens);
        root = root.children().size() == 1 ? root.children().get(0) : root;
        // One pair of brackets round the whole row is how a program writes a list, and groups nothing.
        boolean flat =
                root.children().stream().allMatch(child -> child.children().isEmpty());
        return named(flat ? evenly(root.children()) : root);
    }

    private static Group nest(List<String> tokens) {
        Deque<List<Group>> open = new ArrayDeque<>(List.of(new ArrayList<>()));
        for (String token : tokens) {
            if ("([{".contains(token)) {
                open.push(new ArrayList<>());
                Names.requireBetween(open.size(), 1, DEEPEST, "the number of levels");
            } else if (!")]}".contains(token)) {
                open.getFirst().add(new Group(number(token), List.of()));
            } else if (open.size() == 1 || open.getFirst().isEmpty()) {
                throw new BadInputException(
                        open.size() == 1 ? "a bracket is closed that was never opened" : "a pair of brackets is empty");
            } else {
                Group group = new Group(0, open.pop());
                open.getFirst().add(group);
            }
        }
        if (open.size() > 1) {
            throw new BadInputException("a bracket is never closed");
        }
        return new Group(0, open.pop());
    }

    private static double number(String token) {
        if (!token.matches("[-+]?\\d{1,12}(\\.\\d{1,12})?")) {
            throw new BadInputException(Names.quote(token) + " is not a number; write them as 3, -2 or 0.5");
        }
        return Double.parseDouble(token);
    }

    /** In a flat row, every node has the fewest children that come out even: 2 for 8 or 16 leaves, 3 for 9 or 27. */
    private static Group evenly(List<Group> leaves) {
        for (int children = 2; children <= 5; children++) {
            List<Group> level = leaves;
            while (level.size() % children == 0) {
                List<Group> below = level;
                int width = children;
                level = IntStream.range(0, below.size() / width)
                        .mapToObj(at -> new Group(0, below.subList(at * width, (at + 1) * width)))
                        .toList();
            }
            if (level.size() == 1) {
                return level.get(0);
            }
        }
        throw new BadInputException(
                leaves.size() + " leaves make no even tree; group them with brackets, as in (3 12) (2 4) (14 5)");
    }

    /** Inner nodes are lettered level by level, and a leaf is called after its parent: b1, b2. */
    private static GameTree named(Group root) {
        List<Group> groups = new ArrayList<>(List.of(root));
        List<String> names = new ArrayList<>(List.of(Names.letters(0)));
        List<GameTree.Node> nodes = new ArrayList<>();
        int lettered = 1;
        for (int at = 0; at < groups.size(); at++) {
            Group group = groups.get(at);
            List<GameTree.Branch> branches = new ArrayList<>();
            for (Group child : group.children()) {
                String name = child.children().isEmpty()
                        ? names.get(at).toLowerCase(Locale.ROOT) + (branches.size() + 1)
                        : Names.letters(lettered++);
                branches.add(new GameTree.Branch(name, groups.size()));
                groups.add(child);
                names.add(name);
            }
            nodes.add(new GameTree.Node(
                    names.get(at),
                    branches.isEmpty() ? OptionalDouble.of(group.value()) : OptionalDouble.empty(),
                    branches));
        }
        return new GameTree(nodes, 0, 2, LookAhead.MOST_PLIES / 2);
    }
}
