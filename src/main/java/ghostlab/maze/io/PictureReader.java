package ghostlab.maze.io;

import ghostlab.files.BadInputException;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import org.hipparchus.util.ArithmeticUtils;

/** Reads a PNG with a pixel to a tile. Black is wall and white is floor; any other colour is a code, such as ff0000. */
final class PictureReader {
    private static final int MOST_COLOURS = 16;

    private PictureReader() {}

    static Cells read(Path file, List<String> notes) {
        Cells cells = new Cells(file.toString());
        BufferedImage picture = decode(file, cells);
        int block = blockSize(picture);
        Map<Integer, String> codes = new HashMap<>();
        for (int y = 0; y < picture.getHeight(); y += block) {
            int[] line = lineOf(picture, y);
            IntFunction<String> codeAt = x -> codes.computeIfAbsent(line[x * block], PictureReader::codeOf);
            cells.add(
                    y + 1,
                    IntStream.range(0, line.length / block).mapToObj(codeAt).toList());
            if (codes.size() > MOST_COLOURS) {
                throw NotAMaze.because(
                        file.toString(),
                        "it has more than " + MOST_COLOURS + " colours, so it is a drawing or a photograph");
            }
        }
        notes.add((block == 1 ? "each pixel" : "each square of " + block + "x" + block + " pixels")
                + " is taken as a tile, with black (#) for wall and white for floor");
        return cells;
    }

    private static BufferedImage decode(Path file, Cells cells) {
        ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
        try (ImageInputStream in = ImageIO.createImageInputStream(file.toFile())) {
            reader.setInput(in, true, true);
            cells.requireSize(reader.getWidth(0), reader.getHeight(0));
            return reader.read(0);
        } catch (IOException damaged) {
            throw new BadInputException(file + ": this PNG picture is damaged or cut short", damaged);
        } finally {
            reader.dispose();
        }
    }

    private static int[] lineOf(BufferedImage picture, int y) {
        return picture.getRGB(0, y, picture.getWidth(), 1, null, 0, picture.getWidth());
    }

    /** A picture that was enlarged changes colour only at multiples of some number of pixels. */
    private static int blockSize(BufferedImage picture) {
        int block = ArithmeticUtils.gcd(picture.getWidth(), picture.getHeight());
        int[] above = lineOf(picture, 0);
        for (int y = 0; y < picture.getHeight() && block > 1; y++) {
            int[] line = lineOf(picture, y);
            block = Arrays.equals(line, above) ? block : ArithmeticUtils.gcd(block, y);
            for (int x = 1; x < line.length; x++) {
                block = line[x] == line[x - 1] ? block : ArithmeticUtils.gcd(block, x);
            }
            above = line;
        }
        return Math.min(picture.getWidth(), picture.getHeight()) < 3 * block ? 1 : block;
    }

    private static String codeOf(int pixel) {
        IntSummaryStatistics channels =
                IntStream.of(16, 8, 0).map(shift -> (pixel >> shift) & 0xFF).summaryStatistics();
        if (pixel >>> 24 < 128 || channels.getMin() > 223) {
            return " ";
        }
        return channels.getMax() < 64 ? "#" : HexFormat.of().toHexDigits(pixel & 0xFFFFFF, 6);
    }
}
