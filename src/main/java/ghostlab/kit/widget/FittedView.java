package ghostlab.kit.widget;

import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import javax.swing.text.Element;
import javax.swing.text.FlowView;
import javax.swing.text.Position;
import javax.swing.text.View;

/** Something drawn in a page of text, which shrinks if it is wider than its paragraph. */
public abstract class FittedView extends View {
    protected FittedView(Element element) {
        super(element);
    }

    /** Along an axis, in pixels, before it shrinks. */
    protected abstract double fullSpan(int axis);

    /** Paints it at {@code scale} times its full size, in the room that it was given. */
    protected abstract void paint(Graphics2D g, Rectangle room, double scale);

    private double scale() {
        View paragraph = getParent();
        while (paragraph != null && !(paragraph instanceof FlowView)) {
            paragraph = paragraph.getParent();
        }
        return paragraph instanceof FlowView flow
                ? Math.min(1, Math.max(1, flow.getFlowSpan(0) - Theme.look().px(10)) / fullSpan(X_AXIS))
                : 1;
    }

    @Override
    public float getPreferredSpan(int axis) {
        return (float) Math.ceil(fullSpan(axis) * scale());
    }

    /** Otherwise it would make the whole page as wide as itself. */
    @Override
    public float getMinimumSpan(int axis) {
        return axis == X_AXIS ? Math.min(getPreferredSpan(axis), Theme.look().px(80)) : getPreferredSpan(axis);
    }

    @Override
    public void paint(Graphics graphics, Shape allocation) {
        Rectangle room = allocation.getBounds();
        paint((Graphics2D) graphics, room, Math.min(scale(), room.width / fullSpan(X_AXIS)));
    }

    @Override
    public Shape modelToView(int position, Shape allocation, Position.Bias bias) {
        Rectangle room = allocation.getBounds();
        return new Rectangle(position == getEndOffset() ? room.x + room.width : room.x, room.y, 0, room.height);
    }

    @Override
    public int viewToModel(float x, float y, Shape allocation, Position.Bias[] bias) {
        bias[0] = Position.Bias.Forward;
        return getStartOffset();
    }
}
