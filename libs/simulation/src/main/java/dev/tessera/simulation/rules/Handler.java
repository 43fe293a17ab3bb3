package dev.tessera.simulation.rules;

import dev.tessera.game.Self;
import java.util.function.BiConsumer;

/** @param label names the handler in logs, such as {@code wolf.on(Hit)} */
public record Handler<R extends Record>(String label, Class<R> type, BiConsumer<Self, R> code) {
    public void run(Self self, Record argument) {
        code.accept(self, type.cast(argument));
    }
}
