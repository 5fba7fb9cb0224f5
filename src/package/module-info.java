/**
 * The whole jar as one module, for the self-contained application alone. Linked into the runtime, its classes can be in the
 * runtime's class archive, which unlike an archive of a jar still loads after the application has been moved.
 */
open module ghostlab {
    requires java.compiler;
    requires java.desktop;
    requires java.sql;
    // Screen readers need it.
    requires jdk.accessibility;

    exports ghostlab.student;

    uses com.formdev.flatlaf.FlatDefaultsAddon;
    uses org.apache.commons.logging.LogFactory;
    uses org.graphper.draw.CustomizeShapeRender;
    uses org.graphper.draw.common.SvgConverter;
    uses org.graphper.layout.FontOrder;
    uses org.graphper.layout.FontSelector;
    uses org.graphper.layout.MeasureText;
    uses org.slf4j.spi.SLF4JServiceProvider;

    provides org.graphper.layout.FontOrder with
            org.graphper.layout.DefaultFontOrder;
    provides org.graphper.layout.FontSelector with
            org.graphper.layout.AWTMeasureText;
    provides org.graphper.layout.MeasureText with
            org.graphper.layout.AWTMeasureText;
    provides org.slf4j.spi.SLF4JServiceProvider with
            org.slf4j.nop.NOPServiceProvider;
}
