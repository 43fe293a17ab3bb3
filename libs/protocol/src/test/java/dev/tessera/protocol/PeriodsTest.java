package dev.tessera.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.protocol.catalogue.Board;
import java.time.Instant;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PeriodsTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            HOURS,  Asia/Kolkata,     2030-01-01T00:00:00Z, 2029-12-31T23:30:00Z, 2030-01-01T00:30:00Z
            DAYS,   UTC,              2030-01-01T00:00:00Z, 2030-01-01T00:00:00Z, 2030-01-02T00:00:00Z
            DAYS,   Europe/Berlin,    2030-03-31T12:00:00Z, 2030-03-30T23:00:00Z, 2030-03-31T22:00:00Z
            DAYS,   America/Sao_Paulo, 2018-11-04T12:00:00Z, 2018-11-04T03:00:00Z, 2018-11-05T02:00:00Z
            WEEKS,  Asia/Shanghai,    2030-01-06T15:59:59Z, 2029-12-30T16:00:00Z, 2030-01-06T16:00:00Z
            MONTHS, UTC,              2032-02-29T23:00:00Z, 2032-02-01T00:00:00Z, 2032-03-01T00:00:00Z
            """)
    void aPeriodFollowsItsZonesCalendarAndEndsWhereTheNextStarts(
            String period, String zone, Instant now, Instant start, Instant end) {
        Board board = Board.newBuilder().setPeriod(period).setTimeZone(zone).build();

        assertThat(Periods.startOf(board, now.toEpochMilli())).isEqualTo(start.toEpochMilli());
        assertThat(Periods.endOf(board, now.toEpochMilli()))
                .isEqualTo(end.toEpochMilli())
                .isEqualTo(Periods.startOf(board, end.toEpochMilli()));
    }
}
