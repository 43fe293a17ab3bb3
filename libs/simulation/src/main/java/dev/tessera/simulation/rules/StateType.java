package dev.tessera.simulation.rules;

import dev.tessera.game.Audience;
import dev.tessera.game.Durable;
import dev.tessera.game.Live;
import dev.tessera.game.Transient;
import java.util.ArrayList;
import java.util.List;

/**
 * A record class that entities keep as state.
 *
 * @param index its position in the schema that clients get; -1 if nobody sees it
 */
public record StateType(
        Class<? extends Record> javaType, String name, Lifetime lifetime, Audience audience, int index) {
    public enum Lifetime {
        TRANSIENT,
        LIVE,
        DURABLE
    }

    static StateType of(Class<? extends Record> type, int nextIndex) {
        List<StateType> declared = new ArrayList<>();
        for (var annotation : type.getAnnotations()) {
            if (annotation instanceof Transient it) {
                declared.add(of(type, Lifetime.TRANSIENT, it.value(), nextIndex));
            } else if (annotation instanceof Live it) {
                declared.add(of(type, Lifetime.LIVE, it.value(), nextIndex));
            } else if (annotation instanceof Durable it) {
                declared.add(of(type, Lifetime.DURABLE, it.value(), nextIndex));
            }
        }
        if (declared.size() != 1) {
            throw new IllegalArgumentException(type.getSimpleName()
                    + " is used as state, so it needs exactly one of @Live, @Durable and @Transient.");
        }
        return declared.get(0);
    }

    private static StateType of(Class<? extends Record> type, Lifetime lifetime, Audience audience, int nextIndex) {
        return new StateType(
                type, RecordNames.of(type), lifetime, audience, audience == Audience.NOBODY ? -1 : nextIndex);
    }
}
