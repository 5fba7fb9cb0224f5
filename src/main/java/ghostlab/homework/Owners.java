package ghostlab.homework;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Works out from a file's name and folders whose it is, and how sure that is. */
final class Owners {
    private static final int MOST_WORDS = 12;

    /** A shorter number could be a week, a year or the count of a copy. */
    private static final Pattern SHORT_NUMBER = Pattern.compile("\\d{1,4}|.");

    private static final Pattern DATE = Pattern.compile("\\d{4}(-\\d\\d){2,5}");

    /** {@code isSure} means that there is one student, and no other way to read the name. */
    record Claim(List<Pupil> students, boolean isSure) {}

    private enum Evidence {
        /** A short number among other words, or a name of one word. */
        WEAK,
        /** A short number at the beginning. */
        FAIR,
        /** A whole name, or an id that could be nothing else. */
        STRONG
    }

    private record Spelling(Pupil student, boolean isId) {}

    /** A student named by the words from {@code first} up to {@code end}. */
    private record Match(Spelling spelling, Evidence evidence, int first, int end) {
        boolean isInside(Match other) {
            return other.first <= first && end <= other.end && end - first < other.end - other.first;
        }
    }

    private final Map<String, List<Spelling>> spellings = new HashMap<>();
    private final Map<String, Pupil> byExactId = new HashMap<>();

    Owners(List<Pupil> roster) {
        for (Pupil student : roster) {
            byExactId.put(student.id().toLowerCase(Locale.ROOT), student);
            add(String.join(" ", words(student.id())), new Spelling(student, true));
            // Sites write "Ada King", "king_ada" or "kingada".
            List<String> parts = new ArrayList<>(words(student.name()));
            for (int turn = 0; turn < parts.size(); turn++) {
                add(String.join(" ", parts), new Spelling(student, false));
                add(String.join("", parts), new Spelling(student, false));
                Collections.rotate(parts, 1);
            }
        }
    }

    private void add(String text, Spelling spelling) {
        spellings.computeIfAbsent(text, none -> new ArrayList<>()).add(spelling);
    }

    /** Lower case and without accents, which sites and keyboards drop. */
    private static List<String> words(String text) {
        return List.of(StringUtils.split(StringUtils.stripAccents(text)
                .toLowerCase(Locale.ROOT)
                .replace('ı', 'i')
                .replaceAll("['’]", "")
                .replaceAll("[^\\p{L}\\p{N}]+", " ")));
    }

    /** The names are a file's folders and then its own, without the extension. */
    Claim of(List<String> names) {
        List<Match> matches =
                names.stream().flatMap(name -> matchesIn(name).stream()).toList();
        Evidence best = matches.stream()
                .map(Match::evidence)
                .max(Comparator.naturalOrder())
                .orElse(Evidence.WEAK);
        List<Pupil> named = students(matches, match -> match.evidence() == best);
        // Of two students with one name, it is the one whose id is there too.
        List<Pupil> withId =
                new ArrayList<>(students(matches, match -> match.spelling().isId()));
        withId.retainAll(students(matches, match -> !match.spelling().isId()));
        withId.retainAll(named);
        List<Pupil> likeliest = withId.isEmpty() ? named : withId;
        return likeliest.size() == 1 && (best != Evidence.WEAK || !withId.isEmpty())
                ? new Claim(likeliest, true)
                : new Claim(students(matches, any -> true), false);
    }

    private static List<Pupil> students(List<Match> matches, Predicate<Match> test) {
        return matches.stream()
                .filter(test)
                .map(match -> match.spelling().student())
                .distinct()
                .toList();
    }

    private List<Match> matchesIn(String name) {
        Pupil exact = byExactId.get(name.toLowerCase(Locale.ROOT));
        if (exact != null) {
            return List.of(match(new Spelling(exact, true), 0, 1));
        }
        List<String> words = words(DATE.matcher(name).replaceAll("date"));
        List<Match> matches = new ArrayList<>();
        for (int first = 0; first < words.size(); first++) {
            for (int end = first + 1; end <= Math.min(words.size(), first + MOST_WORDS); end++) {
                for (Spelling spelling :
                        spellings.getOrDefault(String.join(" ", words.subList(first, end)), List.of())) {
                    matches.add(match(spelling, first, end));
                }
            }
        }
        // "Ann Lee" is not named by "Mary Ann Lee".
        return matches.stream()
                .filter(match -> matches.stream().noneMatch(match::isInside))
                .toList();
    }

    private static Match match(Spelling spelling, int first, int end) {
        Evidence evidence = Evidence.STRONG;
        if (!spelling.isId() && words(spelling.student().name()).size() < 2) {
            evidence = Evidence.WEAK;
        } else if (spelling.isId()
                && SHORT_NUMBER.matcher(spelling.student().id()).matches()) {
            evidence = first == 0 ? Evidence.FAIR : Evidence.WEAK;
        }
        return new Match(spelling, evidence, first, end);
    }
}
