package dev.tessera.gateway.restrictions;

import dev.tessera.protocol.controls.Maintenance;
import dev.tessera.protocol.play.Event;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** Decides when players are reminded of a maintenance. For one thread. */
public final class Countdowns {
    /** Seconds before the start. */
    private static final List<Long> REMINDERS = List.of(10L, 30L, 60L, 120L, 300L, 600L, 900L, 1800L, 3600L);

    /** @param remindersLeft -1 once it has begun */
    private record Stage(long startsAt, String message, long remindersLeft) {
        boolean hasBegun() {
            return remindersLeft < 0;
        }
    }

    private final BiConsumer<Integer, Event> toRealm;
    private Map<Integer, Stage> stages = Map.of();

    /** @param toRealm sends a notice to the players of a realm, or with 0 of all */
    public Countdowns(BiConsumer<Integer, Event> toRealm) {
        this.toRealm = toRealm;
    }

    /** Sends the notices that are due, and returns whether a maintenance has begun since the last call. */
    public boolean advance(List<Maintenance> all, long nowMillis) {
        Map<Integer, Stage> next = new HashMap<>();
        all.forEach(planned -> next.put(planned.getRealm(), stageOf(planned, nowMillis)));
        boolean calledOff = false;
        for (Map.Entry<Integer, Stage> last : stages.entrySet()) {
            if (!next.containsKey(last.getKey()) && !last.getValue().hasBegun()) {
                toRealm.accept(last.getKey(), MaintenanceNotices.calledOff());
                calledOff = true;
            }
        }
        boolean begun = false;
        for (Maintenance planned : all) {
            Stage stage = stageOf(planned, nowMillis);
            boolean changed = !stage.equals(stages.get(planned.getRealm()));
            begun |= changed && stage.hasBegun();
            // Players may be under two, and must not take the end of one for that of both.
            if ((changed || calledOff) && !stage.hasBegun()) {
                toRealm.accept(planned.getRealm(), MaintenanceNotices.countdown(planned, nowMillis));
            }
        }
        stages = next;
        return begun;
    }

    private static Stage stageOf(Maintenance planned, long nowMillis) {
        long seconds = MaintenanceNotices.secondsLeft(planned, nowMillis);
        long left = seconds <= 0
                ? -1
                : REMINDERS.stream().filter(mark -> mark < seconds).count();
        return new Stage(planned.getStartsAt(), planned.getMessage(), left);
    }
}
