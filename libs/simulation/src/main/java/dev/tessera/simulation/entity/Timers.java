package dev.tessera.simulation.entity;

import dev.tessera.protocol.state.GameMessage;
import dev.tessera.protocol.state.LiveState;
import dev.tessera.simulation.Limits;
import java.util.ArrayList;
import java.util.List;

/** The messages that wait for one entity, by when they are due and then by arrival. A sent message is a timer due soon. */
public final class Timers {
    final List<LiveState.Timer> waiting = new ArrayList<>(0);

    public int room() {
        return Limits.TIMERS - waiting.size();
    }

    /** Returns false, and drops the message, if there is no room. */
    public boolean add(long dueMillis, GameMessage message) {
        if (room() <= 0) {
            return false;
        }
        int at = waiting.size();
        while (at > 0 && waiting.get(at - 1).getDue() > dueMillis) {
            at--;
        }
        waiting.add(
                at,
                LiveState.Timer.newBuilder()
                        .setDue(dueMillis)
                        .setMessage(message)
                        .build());
        return true;
    }

    public boolean isDue(long nowMillis) {
        return !waiting.isEmpty() && waiting.get(0).getDue() <= nowMillis;
    }

    public GameMessage take() {
        return waiting.remove(0).getMessage();
    }
}
