package dev.tessera.simulation.entity;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The reals that a tick has to look at. All others sleep and cost nothing, until they are changed or a timer is due. */
public final class Agenda {
    private final Set<Real> awake = new LinkedHashSet<>();
    private final TreeSet<Real> alarms = new TreeSet<>(
            Comparator.<Real>comparingLong(entity -> entity.alarmMillis).thenComparingLong(entity -> entity.id));

    /** A copy, in order of waking. Players are always in it. */
    public List<Real> awake() {
        return new ArrayList<>(awake);
    }

    public void wakeDue(long nowMillis) {
        while (!alarms.isEmpty() && alarms.first().alarmMillis <= nowMillis) {
            wake(alarms.first());
        }
    }

    public void sleepIfIdle(Real entity) {
        if (entity.isIdle() && awake.remove(entity) && !entity.timers.waiting.isEmpty()) {
            entity.alarmMillis = entity.timers.waiting.get(0).getDue();
            alarms.add(entity);
        }
    }

    void wake(Real entity) {
        if (awake.add(entity)) {
            alarms.remove(entity);
        }
    }

    void remove(Real entity) {
        awake.remove(entity);
        alarms.remove(entity);
    }
}
