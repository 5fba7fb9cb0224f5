package ghostlab.lesson.format;

import ghostlab.files.BadInputException;
import ghostlab.kit.scene.LessonAssets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Image;
import org.commonmark.node.Node;

/** Gathers a step's blocks into prose, listings and pictures. */
final class Parts {
    private final List<Part> parts = new ArrayList<>();

    /** Adds a block, with its source. A picture that cannot be shown leaves its words, and a remark. */
    void add(Node block, String source, LessonAssets assets, Consumer<String> remarks) {
        if (block instanceof FencedCodeBlock fenced) {
            parts.add(new Part.Listing(fenced.getInfo(), fenced.getLiteral()));
            return;
        }
        List<Part.Picture> pictures = new ArrayList<>();
        block.accept(new AbstractVisitor() {
            @Override
            public void visit(Image image) {
                try {
                    String words = image.getFirstChild() == null ? "" : LessonReader.plain(image.getFirstChild());
                    pictures.add(new Part.Picture(assets.picture(image.getDestination()), words));
                } catch (BadInputException missing) {
                    remarks.accept(missing.getMessage() + ", so its words are shown");
                }
            }
        });
        Node first = block.getFirstChild();
        if (pictures.isEmpty() || !(first instanceof Image) || first.getNext() != null) {
            addProse(source);
        }
        parts.addAll(pictures);
    }

    private void addProse(String markdown) {
        int last = parts.size() - 1;
        if (last >= 0 && parts.get(last) instanceof Part.Prose before) {
            parts.set(last, new Part.Prose(before.markdown() + markdown));
        } else {
            parts.add(new Part.Prose(markdown));
        }
    }

    List<Part> toList() {
        return List.copyOf(parts);
    }
}
