package dev.tessera.gateway.restrictions;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.protocol.controls.Maintenance;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

class CountdownsTest {
    private final List<String> told = new ArrayList<>();
    private final Countdowns countdowns = new Countdowns((realm, event) -> told.add(realm + " "
            + JsonMapper.shared()
                    .readTree(event.getData().toByteArray())
                    .at("/params/seconds")
                    .asString("off")));

    @Test
    void remindersComeCloserTogetherAndTheStartIsReportedOnce() {
        List<Maintenance> plans = List.of(plan(1, 400_000));
        List<Long> begun = new ArrayList<>();
        for (long now = 0; now < 410_000; now += 200) {
            if (countdowns.advance(plans, now)) {
                begun.add(now);
            }
        }
        countdowns.advance(List.of(), 410_000);

        assertThat(told).containsExactly("1 400", "1 300", "1 120", "1 60", "1 30", "1 10");
        assertThat(begun).containsExactly(400_000L);
    }

    @Test
    void callingOneOffRemindsOfTheOther() {
        countdowns.advance(List.of(plan(0, 500_000), plan(1, 400_000)), 0);
        countdowns.advance(List.of(plan(0, 500_000)), 1000);

        assertThat(told).containsExactly("0 500", "1 400", "1 off", "0 499");
    }

    private static Maintenance plan(int realm, long startsAt) {
        return Maintenance.newBuilder().setRealm(realm).setStartsAt(startsAt).build();
    }
}
