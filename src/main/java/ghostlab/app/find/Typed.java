package ghostlab.app.find;

import java.text.Normalizer;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** The words that were typed into the finder. They may come in any order, and case and accents make no difference. */
public final class Typed {
    private static final Pattern ACCENTS = Pattern.compile("\\p{M}");
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{N}*+]+");

    /** How well a word fits a suggestion, the best first. */
    private enum Fit {
        WORD_OF_NAME,
        START_IN_NAME,
        START_IN_PLACE,
        INSIDE_NAME,
        NONE
    }

    private record Ranked(Suggestion suggestion, int rank) {}

    private final String whole;
    private final List<String> words;

    public Typed(String text) {
        whole = plain(text);
        words = BETWEEN_WORDS
                .splitAsStream(whole)
                .filter(word -> !word.isEmpty())
                .toList();
    }

    /** Its words, with one space on both sides of each. "A star" is how people say A*. */
    private static String plain(String text) {
        String bare = ACCENTS.matcher(Normalizer.normalize(text, Normalizer.Form.NFD))
                .replaceAll("")
                .toLowerCase(Locale.ROOT);
        return " " + BETWEEN_WORDS.matcher(bare).replaceAll(" ").strip().replaceAll("\\ba ?star\\b", "a*") + " ";
    }

    /** The suggestions that hold every word, the best first. Equals keep their order, and what cannot be done comes last. */
    public List<Suggestion> among(List<Suggestion> suggestions) {
        return suggestions.stream()
                .flatMap(suggestion -> ranked(suggestion).stream())
                .sorted(Comparator.comparing((Ranked each) -> !each.suggestion.possible())
                        .thenComparingInt(Ranked::rank))
                .map(Ranked::suggestion)
                .toList();
    }

    private Optional<Ranked> ranked(Suggestion suggestion) {
        String name = plain(suggestion.name());
        // A key counts only when it is typed whole, or "c" would find all that have Ctrl.
        String key = plain(suggestion.key());
        String place = plain(suggestion.where()) + (whole.contains(key) ? key : "");
        List<Fit> fits = words.stream().map(word -> fit(word, name, place)).toList();
        if (fits.contains(Fit.NONE)) {
            return Optional.empty();
        }
        int start = words.isEmpty() || name.equals(whole) ? 0 : name.startsWith(whole.stripTrailing()) ? 1 : 2;
        return Optional.of(
                new Ranked(suggestion, 3 * fits.stream().mapToInt(Fit::ordinal).sum() + start));
    }

    private static Fit fit(String word, String name, String place) {
        if (name.contains(" " + word)) {
            return name.contains(" " + word + " ") ? Fit.WORD_OF_NAME : Fit.START_IN_NAME;
        }
        return place.contains(" " + word) ? Fit.START_IN_PLACE : name.contains(word) ? Fit.INSIDE_NAME : Fit.NONE;
    }
}
