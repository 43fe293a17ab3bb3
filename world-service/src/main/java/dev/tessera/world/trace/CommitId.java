package dev.tessera.world.trace;

import dev.tessera.node.http.Problem;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.springframework.http.HttpStatus;

/** Written {@code REALM-GENERATION-SEQUENCE}. */
public record CommitId(int realm, long generation, long sequence) {
    static final CommitId END = new CommitId(Integer.MAX_VALUE, Long.MAX_VALUE, Long.MAX_VALUE);

    private static final Pattern TEXT = Pattern.compile("([0-9]{1,4})-([0-9]{1,18})-([0-9]{1,18})");

    public static Optional<CommitId> parse(String text) {
        Matcher parts = TEXT.matcher(text);
        return parts.matches()
                ? Optional.of(new CommitId(
                        Integer.parseInt(parts.group(1)),
                        Long.parseLong(parts.group(2)),
                        Long.parseLong(parts.group(3))))
                : Optional.empty();
    }

    public static Problem unknown() {
        return new Problem(HttpStatus.NOT_FOUND, "unknown_commit", "The ledger has no commit with that id.");
    }

    @Override
    public String toString() {
        return realm + "-" + generation + "-" + sequence;
    }
}
