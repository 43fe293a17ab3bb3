package dev.tessera.infra.chaos.audit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class OwnershipCheckTest {
    private final Findings findings = new Findings();
    private final OwnershipCheck check = new OwnershipCheck(findings);

    @Test
    void aWriteUnderAnOlderFenceIsReportedOnce() {
        check.readWriters(Map.of(1L, 4L, 2L, 9L));
        check.readWriters(Map.of(1L, 7L, 2L, 9L));
        assertThat(findings.kinds()).isEmpty();

        check.readWriters(Map.of(1L, 4L));
        check.readWriters(Map.of(1L, 4L));
        assertThat(findings.count(Breach.STALE_WRITES)).isEqualTo(1);
    }

    @Test
    void anEntityInTwoCellsIsReported() {
        check.readEntities(List.of(new OwnershipCheck.Stored(7, 1, 2), new OwnershipCheck.Stored(7, 2, 2)));
        assertThat(findings.examples()).containsExactly("two_owners: cell 1 stores 7, which cell 2 owns");
    }
}
