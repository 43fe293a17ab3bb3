package dev.tessera.social.text;

import dev.tessera.social.Refusal;
import java.text.Normalizer;
import java.util.Locale;

/** The rules for what players write. A text that passes is not changed in any way. */
public final class Texts {
    private Texts() {}

    /** One line, which is not blank. */
    public static String line(String what, String text, int most) {
        Refusal.require(text.codePoints().anyMatch(Texts::isVisible), "bad_text", "The " + what + " is blank.");
        return check(what, text, most, "");
    }

    /** Any number of lines, or none. */
    public static String lines(String what, String text, int most) {
        return check(what, text, most, "\r\n\t");
    }

    /** What two texts have in common if they differ only in case or width. */
    public static String fold(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKD)
                .toUpperCase(Locale.ROOT)
                .toLowerCase(Locale.ROOT)
                .replace('ς', 'σ');
    }

    private static String check(String what, String text, int most, String allowedControls) {
        Refusal.require(
                text.codePointCount(0, text.length()) <= most,
                "bad_text",
                "The " + what + " has more than " + most + " characters.");
        Refusal.require(
                text.codePoints()
                        .noneMatch(c -> Character.getType(c) == Character.SURROGATE
                                || (Character.isISOControl(c) && allowedControls.indexOf(c) < 0)),
                "bad_text",
                "The " + what + " has a control character, or half a surrogate pair.");
        return text;
    }

    private static boolean isVisible(int c) {
        return !Character.isSpaceChar(c) && Character.getType(c) != Character.FORMAT;
    }
}
