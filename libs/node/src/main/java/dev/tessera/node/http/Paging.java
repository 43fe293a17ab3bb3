package dev.tessera.node.http;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;

/**
 * The query parameters {@code limit} and {@code after}. A route gets them by taking a parameter of this type.
 *
 * @param after the cursor of the last item that the caller has, or empty for the first page
 */
public record Paging(int limit, String after) {
    public static final int DEFAULT_LIMIT = 50;
    public static final int MAX_LIMIT = 500;
    private static final int MAX_CURSOR_LENGTH = 500;

    static Paging parse(@Nullable String limit, @Nullable String after) {
        int size = limit == null || limit.isEmpty()
                ? DEFAULT_LIMIT
                : limit.matches("[0-9]{1,4}") ? Integer.parseInt(limit) : 0;
        if (size < 1 || size > MAX_LIMIT) {
            throw new Problem(
                    HttpStatus.BAD_REQUEST, "bad_limit", "The limit is a whole number from 1 to " + MAX_LIMIT + ".");
        }
        if (after != null && after.length() > MAX_CURSOR_LENGTH) {
            throw badCursor();
        }
        return new Paging(size, after == null ? "" : after);
    }

    public static Problem badCursor() {
        return new Problem(HttpStatus.BAD_REQUEST, "bad_cursor", "\"after\" must be the \"next\" of an earlier page.");
    }

    /** How many rows to read: one past the limit tells whether another page follows. */
    public int fetch() {
        return limit + 1;
    }

    /** For a list whose cursor is a number. */
    public long afterNumber(long onFirstPage) {
        if (!after.matches("[0-9]{0,18}")) {
            throw badCursor();
        }
        return after.isEmpty() ? onFirstPage : Long.parseLong(after);
    }

    /** @param rows up to {@link #fetch} of them */
    public <T> Page<T> page(List<T> rows, Function<T, String> cursorOf) {
        return rows.size() <= limit
                ? new Page<>(rows, "")
                : new Page<>(List.copyOf(rows.subList(0, limit)), cursorOf.apply(rows.get(limit - 1)));
    }
}
