package ghostlab.app.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;

class ManualTest {
    @Test
    void everyPageOfTheDocsIsListed() {
        assertThat(new File("docs").list((folder, name) -> name.endsWith(".md")))
                .containsExactlyInAnyOrderElementsOf(
                        Manual.PAGES.stream().map(page -> page + ".md").toList());
    }

    @Test
    void everyLinkWithinTheManualLeadsToAHeadingAndEveryPictureIsBundled() {
        Map<String, Document> pages =
                Manual.PAGES.stream().collect(Collectors.toMap(page -> page, page -> Jsoup.parse(Manual.html(page))));
        pages.forEach((page, html) -> {
            for (Element link : html.select("a:not([href^=../]):not([href^=http])")) {
                Place place = new Place(page, "").follow(link.attr("href")).orElseThrow();
                assertThat(place.heading().isEmpty() || pages.get(place.page()).getElementById(place.heading()) != null)
                        .as(page + ": " + link)
                        .isTrue();
            }
            html.select("img")
                    .forEach(image ->
                            assertThat(Manual.picture(image.attr("src"))).isPresent());
        });
    }

    @Test
    void nothingOutsideTheManualIsFollowedOrRead() {
        for (String address :
                List.of("https://example.org/search.md", "../README.md", "missing.md", "images/../images/lab.png")) {
            assertThat(Place.at("search.md").follow(address)).isEmpty();
            assertThat(Manual.picture(address)).isEmpty();
        }
    }
}
