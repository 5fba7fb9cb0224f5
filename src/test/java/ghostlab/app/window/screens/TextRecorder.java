package ghostlab.app.window.screens;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.util.List;
import net.bytebuddy.ByteBuddy;
import net.bytebuddy.description.modifier.Visibility;
import net.bytebuddy.implementation.InvocationHandlerAdapter;
import net.bytebuddy.matcher.ElementMatchers;

/** A graphics context that paints everything but text, and notes where each piece of text would have gone. */
final class TextRecorder implements InvocationHandler {
    /** The box is round the ink. Both it and the clip are in the picture's pixels. */
    record Text(String words, Rectangle2D box, Rectangle2D clip, Color colour) {}

    private static final Class<? extends Graphics2D> PROXY = new ByteBuddy()
            .subclass(Graphics2D.class)
            .defineField("handler", InvocationHandler.class, Visibility.PUBLIC)
            .method(ElementMatchers.not(ElementMatchers.isDeclaredBy(Object.class))
                    .and(ElementMatchers.not(ElementMatchers.isFinalizer())))
            .intercept(InvocationHandlerAdapter.toField("handler"))
            .make()
            .load(TextRecorder.class.getClassLoader())
            .getLoaded();

    private final Graphics2D real;
    private final List<Text> texts;

    private TextRecorder(Graphics2D real, List<Text> texts) {
        this.real = real;
        this.texts = texts;
    }

    static Graphics2D over(Graphics2D real, List<Text> texts) {
        try {
            Graphics2D proxy = PROXY.getConstructor().newInstance();
            PROXY.getField("handler").set(proxy, new TextRecorder(real, texts));
            return proxy;
        } catch (ReflectiveOperationException failure) {
            throw new LinkageError("no recording graphics", failure);
        }
    }

    @Override
    public Object invoke(Object proxy, Method method, Object[] args) throws ReflectiveOperationException {
        if (method.getName().equals("drawString") && args[0] instanceof String words) {
            note(words, (Number) args[1], (Number) args[2]);
            return null;
        }
        if (method.getName().equals("drawChars")) {
            note(new String((char[]) args[0], (Integer) args[1], (Integer) args[2]), (Number) args[3], (Number)
                    args[4]);
            return null;
        }
        Object result = method.invoke(real, args);
        return result instanceof Graphics2D child ? over(child, texts) : result;
    }

    private void note(String words, Number x, Number y) {
        Rectangle2D ink = real.getFont()
                .createGlyphVector(real.getFontRenderContext(), words)
                .getVisualBounds();
        ink.setRect(ink.getX() + x.doubleValue(), ink.getY() + y.doubleValue(), ink.getWidth(), ink.getHeight());
        Rectangle2D box = real.getTransform().createTransformedShape(ink).getBounds2D();
        Rectangle2D clip =
                real.getTransform().createTransformedShape(real.getClip()).getBounds2D();
        if (!words.replace('\u00A0', ' ').isBlank()) {
            texts.add(new Text(words, box, clip, real.getColor()));
        }
    }
}
