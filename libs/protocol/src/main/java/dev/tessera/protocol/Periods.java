package dev.tessera.protocol;

import dev.tessera.protocol.catalogue.Board;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;

/** When a leaderboard is reset. A period is known by its end, which cells and social must work out alike. */
public final class Periods {
    private Periods() {}

    /** 0 for a board that is never reset. */
    public static long endOf(Board board, long nowMillis) {
        return board.getPeriod().isEmpty()
                ? 0
                : start(board, nowMillis)
                        .plus(1, ChronoUnit.valueOf(board.getPeriod()))
                        .truncatedTo(grain(board))
                        .toInstant()
                        .toEpochMilli();
    }

    /** The end of the period before; -1 for a board that is never reset. */
    public static long startOf(Board board, long nowMillis) {
        return board.getPeriod().isEmpty()
                ? -1
                : start(board, nowMillis).toInstant().toEpochMilli();
    }

    private static ZonedDateTime start(Board board, long nowMillis) {
        ZonedDateTime now = Instant.ofEpochMilli(nowMillis).atZone(ZoneId.of(board.getTimeZone()));
        ZonedDateTime day = switch (ChronoUnit.valueOf(board.getPeriod())) {
            case WEEKS -> now.with(DayOfWeek.MONDAY);
            case MONTHS -> now.withDayOfMonth(1);
            default -> now;
        };
        return day.truncatedTo(grain(board));
    }

    /** Where the clocks skip midnight, a day starts later, and the next one must not. */
    private static ChronoUnit grain(Board board) {
        return ChronoUnit.valueOf(board.getPeriod()) == ChronoUnit.HOURS ? ChronoUnit.HOURS : ChronoUnit.DAYS;
    }
}
