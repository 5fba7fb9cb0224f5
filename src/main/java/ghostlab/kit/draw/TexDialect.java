package ghostlab.kit.draw;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Rewrites what lecture notes often have into the forms that the library sets rightly. */
final class TexDialect {
    private static final Pattern TEXT = Pattern.compile("\\\\(text(?:rm|bf|it|tt)?)\\s*\\{([^{}]*)}");

    private TexDialect() {}

    static String plain(String tex) {
        String usual = tex.replaceAll("\\s", " ")
                .replaceAll("\\\\arg(max|min)(?![A-Za-z])", "\\\\operatorname*{arg\\\\,$1}")
                .replaceAll("\\\\operatorname ?\\* ?\\{([^{}]*)}", "\\\\mathop{\\\\mathrm{$1}}\\\\limits")
                .replaceAll("\\\\[lr]([vV]ert)(?![A-Za-z])", "\\\\$1")
                .replaceAll("\\\\(begin|end)\\{align\\*?}", "\\\\$1{aligned}")
                // The space that is asked for between two rows is left to the library.
                .replaceAll("\\\\\\\\\\[ ?-?[\\d.]+ ?[a-z]{2} ?]", "\\\\\\\\");
        return TEXT.matcher(usual).replaceAll(text -> Matcher.quoteReplacement(words(text.group(1), text.group(2))));
    }

    /** Inside words the library takes a star for a product, and knows no way back into mathematics. */
    private static String words(String command, String words) {
        String again = "\\\\" + command + "{";
        String split = words.replace("*", "${}^{*}$").replaceAll("(?<!\\\\)\\$([^$]*)\\$", "}{$1}" + again);
        return "{\\" + command + "{" + split + "}}";
    }
}
