package ghostlab.kit.export;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.rendering.PDFRenderer;

/** What a test wants to know of a saved PDF. The size is its first page's, in points. */
public record Pdf(int pages, float width, float height, long images) {
    public static Pdf read(Path file) throws IOException {
        try (PDDocument document = Loader.loadPDF(file.toFile())) {
            PDRectangle box = document.getPage(0).getMediaBox();
            long images = List.copyOf(document.getDocument().getXrefTable().keySet()).stream()
                    .map(key -> document.getDocument().getObjectFromPool(key).getObject())
                    .filter(object -> object instanceof COSStream stream
                            && COSName.IMAGE.equals(stream.getCOSName(COSName.SUBTYPE)))
                    .count();
            return new Pdf(document.getNumberOfPages(), box.getWidth(), box.getHeight(), images);
        }
    }

    /** A page at the size in pixels of the picture that it was made from. */
    public static BufferedImage page(Path file, int page) throws IOException {
        try (PDDocument document = Loader.loadPDF(file.toFile())) {
            return new PDFRenderer(document).renderImage(page, 2);
        }
    }

    /** The share of pixels that are plainly of different colours. */
    public static double difference(BufferedImage one, BufferedImage other) {
        int width = one.getWidth();
        return IntStream.range(0, width * one.getHeight())
                .map(at -> {
                    Color a = new Color(one.getRGB(at % width, at / width));
                    Color b = new Color(other.getRGB(at % width, at / width));
                    return Math.abs(a.getRed() - b.getRed())
                                            + Math.abs(a.getGreen() - b.getGreen())
                                            + Math.abs(a.getBlue() - b.getBlue())
                                    > 100
                            ? 1
                            : 0;
                })
                .average()
                .orElseThrow();
    }
}
