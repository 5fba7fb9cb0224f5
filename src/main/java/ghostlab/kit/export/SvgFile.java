package ghostlab.kit.export;

import ghostlab.files.SafeFiles;
import ghostlab.kit.draw.Vectors;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.batik.svggen.SVGGeneratorContext;
import org.apache.batik.svggen.SVGGraphics2D;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

/** Writes a picture as SVG. Its text becomes outlines, so that it looks the same where our fonts are not installed. */
final class SvgFile {
    private SvgFile() {}

    static void save(Path file, Picture picture) {
        SVGGeneratorContext context = SVGGeneratorContext.createDefault(newDocument());
        context.setComment(" GhostLab ");
        SVGGraphics2D g = new SVGGraphics2D(context, true);
        g.setSVGCanvasSize(picture.size());
        picture.painter().accept(Vectors.mark(g));
        Element root = g.getRoot();
        // Without this, a page that shrinks the picture would crop it.
        root.setAttribute("viewBox", "0 0 " + picture.size().width + " " + picture.size().height);
        SafeFiles.save(file, out -> {
            Writer text = new OutputStreamWriter(out, StandardCharsets.UTF_8);
            g.stream(root, text, false, false);
            text.flush();
        });
    }

    private static Document newDocument() {
        try {
            return DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .newDocument();
        } catch (ParserConfigurationException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
