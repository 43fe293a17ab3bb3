package dev.tessera.infra.bench;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.infra.bench.Layout.Zone;
import java.util.List;
import org.junit.jupiter.api.Test;

class CellRestTest {
    private final CellRest rest = new CellRest();

    @Test
    void aCellThatMovesStartsTheWaitAgainButPlayersThatMoveDoNot() {
        observe(0, new Zone("zone-1", 90, 2), new Zone("zone-2", 10, 1));
        observe(5, new Zone("zone-1", 50, 1), new Zone("zone-2", 50, 2));
        observe(10, new Zone("zone-2", 52, 2), new Zone("zone-1", 48, 1));

        assertThat(rest.isReached(SECONDS.toNanos(16))).isFalse();
        assertThat(rest.isReached(SECONDS.toNanos(17))).isTrue();
    }

    private void observe(int second, Zone... zones) {
        rest.observe(new Layout(List.of(zones)), SECONDS.toNanos(second));
    }
}
