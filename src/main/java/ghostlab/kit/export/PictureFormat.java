package ghostlab.kit.export;

import ghostlab.files.Names;
import ghostlab.files.OutputKind;
import ghostlab.kit.draw.Images;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The kinds of file that a picture saves as. A format's library is loaded only when it is used. */
public enum PictureFormat {
    PNG(OutputKind.PNG) {
        @Override
        public void save(Path file, Picture picture) {
            Images.savePng(file, picture.image());
        }
    },
    SVG(OutputKind.SVG) {
        @Override
        public void save(Path file, Picture picture) {
            SvgFile.save(file, picture);
        }
    },
    PDF(OutputKind.PDF) {
        @Override
        public void save(Path file, Picture picture) {
            PdfFile.save(file, pages -> pages.accept(picture));
        }
    };

    public final OutputKind kind;

    PictureFormat(OutputKind kind) {
        this.kind = kind;
    }

    /** The one that a file's name asks for. */
    public static Optional<PictureFormat> of(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return Stream.of(values())
                .filter(format -> name.endsWith(format.extension()))
                .findFirst();
    }

    public String extension() {
        return "." + Names.of(this);
    }

    public abstract void save(Path file, Picture picture);
}
