package ghostlab.lesson.format;

import ghostlab.files.BadInputException;
import ghostlab.files.Names;
import ghostlab.search.Algorithm;
import ghostlab.search.Heuristic;
import ghostlab.search.SearchOptions;
import ghostlab.search.Ties;
import ghostlab.search.Variant;
import java.math.BigDecimal;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A pane as a scene writes it: an algorithm, then any of a heuristic, a tie rule, a variant and a weight. */
public final class PaneText {
    private static final List<Enum<?>> SETTINGS = Stream.<Enum<?>[]>of(
                    Heuristic.values(), Ties.values(), Variant.values())
            .flatMap(Stream::of)
            .toList();

    private PaneText() {}

    public static SearchOptions parse(String text) {
        String[] words = text.strip().split("\\s*,\\s+|\\s+");
        Algorithm algorithm = Algorithm.parse(words[0]);
        Heuristic heuristic = null;
        Ties ties = null;
        int weight = SearchOptions.DEFAULT_WEIGHT;
        Variant variant = Variant.STANDARD;
        for (String word : List.of(words).subList(1, words.length)) {
            Enum<?> setting = word.matches("\\d.*") ? null : setting(word);
            // A setting that the algorithm would ignore is refused, or the text beside it could claim what is not so.
            if (setting == null && algorithm == Algorithm.WEIGHTED_ASTAR) {
                weight = SearchOptions.parseWeight(word);
            } else if (setting instanceof Heuristic named && algorithm.usesH) {
                heuristic = named;
            } else if (setting instanceof Ties named && algorithm.isBestFirst()) {
                ties = named;
            } else if (setting instanceof Variant named && named.fits(algorithm)) {
                variant = named;
            } else {
                throw new BadInputException(Names.of(algorithm) + " has no use for " + Names.quote(word));
            }
        }
        return new SearchOptions(algorithm, heuristic, ties, weight, variant);
    }

    private static Enum<?> setting(String word) {
        return SETTINGS.stream()
                .filter(each -> Names.of(each).equalsIgnoreCase(word))
                .findFirst()
                .orElseThrow(() -> new BadInputException(Names.quote(word) + " is not a weight, or one of "
                        + SETTINGS.stream().map(Names::of).collect(Collectors.joining(", "))));
    }

    public static String write(SearchOptions recipe) {
        Algorithm algorithm = recipe.algorithm();
        StringJoiner words = new StringJoiner(" ").add(Names.of(algorithm));
        if (recipe.heuristic() != null && algorithm.usesH) {
            words.add(Names.of(recipe.heuristic()));
        }
        if (recipe.ties() != null && algorithm.isBestFirst()) {
            words.add(Names.of(recipe.ties()));
        }
        if (recipe.variant() != Variant.STANDARD && recipe.variant().fits(algorithm)) {
            words.add(Names.of(recipe.variant()));
        }
        if (algorithm == Algorithm.WEIGHTED_ASTAR) {
            words.add(
                    BigDecimal.valueOf(recipe.weight(), 2).stripTrailingZeros().toPlainString());
        }
        return words.toString();
    }
}
