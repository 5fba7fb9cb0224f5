package ghostlab.kit.export;

import ghostlab.files.Progress;
import ghostlab.files.SafeFiles;
import ghostlab.kit.draw.Images;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.IntFunction;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * An animation that is drawn a frame at a time, in order, as it is saved.
 *
 * @param hundredths how long each frame is shown; the last is held for two seconds
 */
public record GifAnimation(int frames, int hundredths, IntFunction<BufferedImage> frame) {
    private static final int LAST_FRAME_HUNDREDTHS = 200;
    private static final String METADATA = "javax_imageio_gif_image_1.0";

    public void saveGif(Path file, Progress progress) {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.prepareWriteSequence(null);
            BufferedImage before = null;
            for (int at = 0; at < frames; at++) {
                progress.reached((double) at / frames);
                BufferedImage image = frame.apply(at);
                Rectangle changed = changedPart(before, image);
                BufferedImage part = copyOf(image.getSubimage(changed.x, changed.y, changed.width, changed.height));
                writer.writeToSequence(new IIOImage(part, null, metadata(writer, part, changed, at)), null);
                before = image;
            }
            writer.endWriteSequence();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } finally {
            writer.dispose();
        }
        SafeFiles.save(file, bytes.toByteArray());
    }

    /** Only the part of a frame that differs from the last is stored, which makes a search's film many times smaller. */
    private static Rectangle changedPart(@Nullable BufferedImage before, BufferedImage image) {
        int width = image.getWidth();
        if (before == null) {
            return new Rectangle(width, image.getHeight());
        }
        int[] old = ((DataBufferInt) before.getRaster().getDataBuffer()).getData();
        int[] now = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        Rectangle changed = new Rectangle(-1, -1);
        for (int pixel = 0; pixel < now.length; pixel++) {
            if (old[pixel] != now[pixel]) {
                changed.add(new Rectangle(pixel % width, pixel / width, 1, 1));
            }
        }
        return changed.isEmpty() ? new Rectangle(1, 1) : changed;
    }

    /** A compact copy, since the writer cannot choose colours for part of a larger image. */
    private static BufferedImage copyOf(BufferedImage part) {
        return Images.draw(part.getWidth(), part.getHeight(), g -> g.drawImage(part, 0, 0, null));
    }

    private IIOMetadata metadata(ImageWriter writer, BufferedImage part, Rectangle place, int at) throws IOException {
        IIOMetadataNode root = new IIOMetadataNode(METADATA);
        root.appendChild(node(
                "ImageDescriptor",
                Map.of(
                        "imageLeftPosition",
                        place.x,
                        "imageTopPosition",
                        place.y,
                        "imageWidth",
                        place.width,
                        "imageHeight",
                        place.height,
                        "interlaceFlag",
                        false)));
        root.appendChild(node(
                "GraphicControlExtension",
                Map.of(
                        "disposalMethod",
                        "doNotDispose",
                        "userInputFlag",
                        false,
                        "transparentColorFlag",
                        false,
                        "delayTime",
                        at == frames - 1 ? LAST_FRAME_HUNDREDTHS : hundredths,
                        "transparentColorIndex",
                        0)));
        if (at == 0) {
            IIOMetadataNode loopForEver =
                    node("ApplicationExtension", Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"));
            loopForEver.setUserObject(new byte[] {1, 0, 0});
            root.appendChild(new IIOMetadataNode("ApplicationExtensions")).appendChild(loopForEver);
        }
        IIOMetadata metadata = writer.getDefaultImageMetadata(ImageTypeSpecifier.createFromRenderedImage(part), null);
        metadata.setFromTree(METADATA, root);
        return metadata;
    }

    private static IIOMetadataNode node(String name, Map<String, Object> attributes) {
        IIOMetadataNode node = new IIOMetadataNode(name);
        attributes.forEach((key, value) -> node.setAttribute(key, value.toString()));
        return node;
    }
}
