package dev.tessera.social.paging;

import dev.tessera.node.http.Page;
import dev.tessera.social.Refusal;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;

/** The arguments of a paged request. */
public interface Paging {
    int DEFAULT_SIZE = 50;
    int MAX_SIZE = 100;

    /** For a request that has no others. */
    record Only(Optional<Integer> limit, Optional<String> after) implements Paging {}

    Optional<Integer> limit();

    Optional<String> after();

    default int size() {
        int size = limit().orElse(DEFAULT_SIZE);
        Refusal.require(size >= 1 && size <= MAX_SIZE, "bad_arguments", "The limit is from 1 to " + MAX_SIZE + ".");
        return size;
    }

    /** One row more than the page holds, which shows that another follows. */
    default int rows() {
        return size() + 1;
    }

    default long cursor(long atStart) {
        String after = after().orElse("");
        Refusal.require(
                after.matches("[0-9]{0,18}"), "bad_arguments", "The argument \"after\" is not the \"next\" of a page.");
        return after.isEmpty() ? atStart : Long.parseLong(after);
    }

    /** For rows that were fetched from the cursor as an offset. */
    default <T> Page<T> byOffset(List<T> fetched) {
        return byKey(fetched, last -> cursor(0) + size());
    }

    /** For rows that were fetched from beyond the cursor as a key. */
    default <T> Page<T> byKey(List<T> fetched, ToLongFunction<T> key) {
        return fetched.size() <= size()
                ? new Page<>(fetched, "")
                : new Page<>(fetched.subList(0, size()), Long.toString(key.applyAsLong(fetched.get(size() - 1))));
    }

    /** For a list that is short enough to be read whole. */
    default <T> Page<T> of(List<T> all) {
        return byOffset(all.stream().skip(cursor(0)).limit(rows()).toList());
    }
}
