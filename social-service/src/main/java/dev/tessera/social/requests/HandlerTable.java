package dev.tessera.social.requests;

import dev.tessera.social.Refusal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import org.springframework.stereotype.Component;

/** Each request's handler, by name. Any handler may throw a {@link Refusal}. Thread-safe once the features have registered. */
@Component
public final class HandlerTable {
    enum Effect {
        NONE,
        CHANGES,
        MOVES_GOODS
    }

    record Handler<A extends Record>(Effect effect, Class<A> arguments, BiFunction<Call, A, Record> code) {}

    private final Map<String, Handler<?>> byName = new HashMap<>();

    HandlerTable(List<Feature> features) {
        features.forEach(feature -> feature.register(this));
    }

    /** Runs outside any transaction, and again for a repeat. */
    public <A extends Record> void query(String name, Class<A> arguments, BiFunction<Call, A, Record> code) {
        byName.put(name, new Handler<>(Effect.NONE, arguments, code));
    }

    /** Runs once, in a transaction that has the locks of the caller and of whoever the arguments name. */
    public <A extends Record> void change(String name, Class<A> arguments, BiFunction<Call, A, Record> code) {
        byName.put(name, new Handler<>(Effect.CHANGES, arguments, code));
    }

    /** The same, with no result. */
    public <A extends Record> void order(String name, Class<A> arguments, BiConsumer<Call, A> code) {
        change(name, arguments, (call, bound) -> {
            code.accept(call, bound);
            return new Nothing();
        });
    }

    /** The same as {@link #change}, for a handler that may use {@link Call#commit}. */
    public <A extends Record> void move(String name, Class<A> arguments, BiFunction<Call, A, Record> code) {
        byName.put(name, new Handler<>(Effect.MOVES_GOODS, arguments, code));
    }

    Optional<Handler<?>> find(String name) {
        return Optional.ofNullable(byName.get(name));
    }
}
