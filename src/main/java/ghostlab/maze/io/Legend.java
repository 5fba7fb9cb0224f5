package ghostlab.maze.io;

import ghostlab.files.BadInputException;
import ghostlab.files.Names;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the cells of a maze file mean. A cell's code is a character, a number or a word. */
public record Legend(Map<String, Meaning> meanings) {
    public static final Legend EMPTY = new Legend(Map.of());

    private static final Pattern ENTRY = Pattern.compile("(?: *([^\\s,=]+|[,=]) *|( ))= *([A-Za-z]+) *(?:,|$)");

    /** Reads {@code X=wall,10=dot}. A comma, an equals sign or a {@code space} can be given a meaning too. */
    public static Legend parse(String text) {
        Map<String, Meaning> meanings = new HashMap<>();
        Matcher entry = ENTRY.matcher(text);
        for (int at = 0; at < text.length(); at = entry.end()) {
            if (!entry.region(at, text.length()).lookingAt()) {
                throw new BadInputException(
                        Names.quote(text.substring(at)) + " is not a legend; write it like X=wall,*=pellet");
            }
            String code = entry.group(1) == null || entry.group(1).equals("space") ? " " : entry.group(1);
            Meaning meaning = Names.parse(entry.group(3), Meaning.class);
            if (!meaning.fits(code)) {
                throw new BadInputException(
                        Names.quote(code) + " cannot be mud: only a digit from 1 to 9 can, which is its cost");
            }
            meanings.put(code, meaning);
        }
        return new Legend(Map.copyOf(meanings));
    }

    /** This legend, with each of the given characters meaning the same thing. */
    Legend with(String characters, Meaning meaning) {
        Map<String, Meaning> more = new HashMap<>(meanings);
        characters.chars().forEach(character -> more.put(Character.toString(character), meaning));
        return new Legend(more);
    }

    public Legend overriddenBy(Legend other) {
        Map<String, Meaning> both = new HashMap<>(meanings);
        both.putAll(other.meanings);
        return new Legend(both);
    }

    public @Nullable Meaning meaningOf(String code) {
        return meanings.get(code);
    }

    @Nullable
    Meaning meaningOf(int character) {
        return meaningOf(Character.toString(character));
    }
}
