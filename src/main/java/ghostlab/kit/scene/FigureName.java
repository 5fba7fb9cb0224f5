package ghostlab.kit.scene;

import ghostlab.files.BadInputException;
import ghostlab.files.Names;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A figure's name in its parts: {@code 2.h@3,4} is the quantity h, of pane 2, at the tile (3, 4).
 *
 * @param subject empty if the figure is about the whole scene
 */
public record FigureName(String subject, String quantity, String at) {
    private static final Pattern WRITTEN = Pattern.compile("(?i)(?:(\\w+)\\.)?([a-z][a-z-]*)(?:@(.+))?");

    public static FigureName parse(String name) {
        Matcher parts = WRITTEN.matcher(name.strip());
        if (!parts.matches()) {
            throw new BadInputException(
                    Names.quote(name) + " is not the name of a figure, such as 2.expanded or pinky.target");
        }
        return new FigureName(
                Objects.requireNonNullElse(parts.group(1), "").toLowerCase(Locale.ROOT),
                parts.group(2).toLowerCase(Locale.ROOT),
                Objects.requireNonNullElse(parts.group(3), ""));
    }
}
