package ghostlab.app.manual;

import ghostlab.files.Bundled;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Heading;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.AttributeProvider;
import org.commonmark.renderer.html.HtmlRenderer;
import org.commonmark.renderer.text.TextContentRenderer;

/** The pages and pictures of {@code docs}, as they ship inside the jar. It reads nothing else. */
public final class Manual {
    /** In the order of the list of pages. */
    public static final List<String> PAGES =
            Bundled.read("bundled-pages.txt").lines().toList();

    private static final List<Extension> TABLES = List.of(TablesExtension.create());
    private static final Map<String, String> TITLES = new ConcurrentHashMap<>();

    private Manual() {}

    private static String markdown(String page) {
        return Bundled.read("docs/" + page + ".md");
    }

    public static String title(String page) {
        return TITLES.computeIfAbsent(
                page, unread -> markdown(page).lines().findFirst().orElse(page).replaceAll("^# |\\\\", ""));
    }

    /** Each heading has the id that GitHub gives it, so that one link works in both. */
    public static String html(String page) {
        return HtmlRenderer.builder()
                .extensions(TABLES)
                .escapeHtml(true)
                .attributeProviderFactory(context -> attributes())
                .build()
                .render(Parser.builder().extensions(TABLES).build().parse(markdown(page)))
                // Swing would show a listing's last line break as an empty line.
                .replace("\n</code></pre>", "</code></pre>");
    }

    private static AttributeProvider attributes() {
        Map<String, Integer> seen = new HashMap<>();
        return (node, tag, attributes) -> {
            if (node instanceof Heading) {
                String id = idOf(node);
                int earlier = seen.merge(id, 1, Integer::sum) - 1;
                attributes.put("id", earlier == 0 ? id : id + "-" + earlier);
            } else if (node instanceof TableBlock) {
                attributes.put("cellspacing", "0");
                attributes.put("width", "100%");
            }
        };
    }

    private static String idOf(Node heading) {
        return TextContentRenderer.builder()
                .build()
                .render(heading)
                .strip()
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N} _-]", "")
                .replace(' ', '-');
    }

    /** Empty for any address but that of a bundled picture. */
    public static Optional<BufferedImage> picture(String address) {
        if (!address.matches("images/[\\w-]+\\.png")) {
            return Optional.empty();
        }
        try (InputStream in = Manual.class.getResourceAsStream("/ghostlab/docs/" + address)) {
            return in == null ? Optional.empty() : Optional.of(ImageIO.read(new MemoryCacheImageInputStream(in)));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
