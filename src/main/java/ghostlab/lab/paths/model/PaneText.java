package ghostlab.lab.paths.model;

import ghostlab.files.BadInputException;
import ghostlab.files.Names;
import ghostlab.problem.HeuristicKind;
import ghostlab.problem.SearchOptions;
import ghostlab.search.Algorithm;
import ghostlab.search.GoalTest;
import ghostlab.search.Ties;
import ghostlab.search.Variant;
import java.math.BigDecimal;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A pane as a scene writes it: an algorithm, then any of its settings as words, and a weight. */
public final class PaneText {
    private static final String REOPEN = "reopen";
    private static final String NO_REOPEN = "no-reopen";
    private static final List<Enum<?>> SETTINGS = Stream.<Enum<?>[]>of(
                    HeuristicKind.values(), Ties.values(), Variant.values(), GoalTest.values())
            .flatMap(Stream::of)
            .toList();

    private PaneText() {}

    public static SearchOptions parse(String text) {
        String[] words = text.strip().split("\\s*,\\s+|\\s+");
        SearchOptions options = SearchOptions.of(Algorithm.parse(words[0]));
        for (String word : List.of(words).subList(1, words.length)) {
            options = with(options, word);
        }
        return options;
    }

    /** A setting that the algorithm would ignore is refused, or the text beside it could claim what is not so. */
    private static SearchOptions with(SearchOptions options, String word) {
        Algorithm algorithm = options.algorithm();
        boolean isNumber = word.matches("\\d.*");
        boolean isAboutReopening = word.equalsIgnoreCase(REOPEN) || word.equalsIgnoreCase(NO_REOPEN);
        Enum<?> setting = isNumber || isAboutReopening ? null : setting(word);
        if (isNumber && algorithm == Algorithm.WEIGHTED_ASTAR) {
            return options.withWeight(SearchOptions.parseWeight(word));
        } else if (isAboutReopening && algorithm.canReopen()) {
            return options.withReopen(word.equalsIgnoreCase(REOPEN));
        } else if (setting instanceof HeuristicKind named && algorithm.usesH) {
            return options.with(named);
        } else if (setting instanceof Ties named && named.fits(algorithm)) {
            return options.with(named);
        } else if (setting instanceof Variant named && named.fits(algorithm)) {
            return options.with(named);
        } else if (setting instanceof GoalTest named && algorithm.testsForGoal()) {
            return options.with(named);
        }
        throw new BadInputException(Names.of(algorithm) + " has no use for " + Names.quote(word));
    }

    private static Enum<?> setting(String word) {
        return SETTINGS.stream()
                .filter(each -> Names.of(each).equalsIgnoreCase(word))
                .findFirst()
                .orElseThrow(() -> new BadInputException(Names.quote(word) + " is not a weight, or one of "
                        + SETTINGS.stream().map(Names::of).collect(Collectors.joining(", ")) + ", " + REOPEN + ", "
                        + NO_REOPEN));
    }

    public static String write(SearchOptions options) {
        Algorithm algorithm = options.algorithm();
        StringJoiner words = new StringJoiner(" ").add(Names.of(algorithm));
        if (options.heuristic() != null && algorithm.usesH) {
            words.add(Names.of(options.heuristic()));
        }
        if (options.ties() != null && options.ties().fits(algorithm)) {
            words.add(Names.of(options.ties()));
        }
        if (options.variant() != Variant.STANDARD && options.variant().fits(algorithm)) {
            words.add(Names.of(options.variant()));
        }
        if (options.goalTest() != null && algorithm.testsForGoal()) {
            words.add(Names.of(options.goalTest()));
        }
        if (options.reopen() != null && algorithm.canReopen()) {
            words.add(options.reopen() ? REOPEN : NO_REOPEN);
        }
        if (algorithm == Algorithm.WEIGHTED_ASTAR) {
            words.add(
                    BigDecimal.valueOf(options.weight(), 2).stripTrailingZeros().toPlainString());
        }
        return words.toString();
    }
}
