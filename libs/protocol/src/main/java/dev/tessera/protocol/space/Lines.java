package dev.tessera.protocol.space;

import dev.tessera.protocol.state.Copy;
import java.util.Comparator;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Chooses among a map's spaces by how many players each has. */
public final class Lines {
    /** The most lines, and the most instances, that one map can have. */
    public static final int MAX_SPACES = 1000;

    public static final String FULL = "full";
    public static final String NO_SUCH_LINE = "no_such_line";

    /** @param refusal empty if the player can go to that copy, which may have to be opened first */
    public record Choice(Copy copy, String refusal) {}

    private Lines() {}

    /**
     * @param players of each existing copy of the wanted sort, be it line or instance
     * @param capacity 0 for none
     */
    public static Choice choose(Copy wanted, Map<Copy, Integer> players, int capacity) {
        Predicate<Copy> hasRoom = copy -> players.containsKey(copy)
                ? capacity == 0 || players.getOrDefault(copy, 0) < capacity
                : players.size() < MAX_SPACES;
        if (wanted.equals(Copies.ANY_LINE)) {
            Stream<Copy> open = players.keySet().stream().sorted(Comparator.comparingInt(Copy::getLine));
            return Stream.concat(open, IntStream.rangeClosed(1, MAX_SPACES).mapToObj(Copies::line))
                    .filter(hasRoom)
                    .findFirst()
                    .map(line -> new Choice(line, ""))
                    .orElse(new Choice(wanted, FULL));
        }
        if (!Copies.isInstance(wanted) && !players.containsKey(wanted)) {
            return new Choice(wanted, NO_SUCH_LINE);
        }
        return new Choice(wanted, hasRoom.test(wanted) ? "" : FULL);
    }
}
