package dev.tessera.world.mailings;

import dev.tessera.node.http.Problem;
import dev.tessera.protocol.Amounts;
import java.util.regex.Pattern;
import org.springframework.http.HttpStatus;

/**
 * What each letter of a mailing says. Social's limits are checked here too, so that a draft cannot fail once for each player.
 *
 * @param textKey with {@code params}, a JSON object, for clients to translate; both may be empty
 */
public record Wording(String subject, String body, String textKey, String params) {
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Cs}&&[^\\r\\n\\t]]");

    public Wording {
        check("subject", subject, 100);
        check("body", body, 2000);
        check("params", params, 4096);
        if (subject.isBlank()) {
            throw bad("The subject is blank.");
        }
        if (!textKey.isEmpty() && !Amounts.isAsset(textKey)) {
            throw bad("The textKey has 1 to 64 letters, digits, dots, dashes and underscores.");
        }
    }

    private static void check(String field, String text, int most) {
        if (text.codePointCount(0, text.length()) > most
                || CONTROL.matcher(text).find()) {
            throw bad("The " + field + " has at most " + most + " characters, and no control character.");
        }
    }

    private static Problem bad(String detail) {
        return new Problem(HttpStatus.BAD_REQUEST, "bad_text", detail);
    }
}
