package dev.tessera.simulation.rules;

import dev.tessera.game.Game;
import dev.tessera.protocol.play.RecordSchema;
import dev.tessera.protocol.state.GameMessage;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** All that a game defined. Immutable, and shared by its cells. */
public record GameRules(
        RecordCodec codec,
        Map<String, KindRules> kinds,
        Set<Class<?>> messageTypes,
        List<RecordSchema> schema,
        Set<String> currencies,
        Map<String, Long> itemLimits) {

    /** @throws IllegalArgumentException with the first mistake in the definitions */
    public static GameRules of(Game game) {
        Definition definition = new Definition();
        game.define(definition);
        return definition.build();
    }

    public KindRules kind(String name) {
        KindRules kind = kinds.get(name);
        if (kind == null) {
            throw new IllegalArgumentException("The game has no kind named " + name + ".");
        }
        return kind;
    }

    public KindRules player() {
        return kind(KindRules.PLAYER);
    }

    /** The name of the markers at which new characters appear. */
    public String startMarker() {
        return player().markers().iterator().next();
    }

    public GameMessage message(Record message) {
        if (!messageTypes.contains(message.getClass())) {
            throw new IllegalArgumentException(
                    "No kind handles " + message.getClass().getSimpleName() + ": add a handler with on(…).");
        }
        return codec.message(message);
    }
}
