package dev.tessera.simulation.rules;

import dev.tessera.game.Game;
import dev.tessera.protocol.catalogue.Catalogue;
import dev.tessera.protocol.play.RecordSchema;
import dev.tessera.protocol.state.GameMessage;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * All that a game defined. Immutable, and shared by its cells.
 *
 * @param consulted the social requests that go to the player's cell first
 */
public record GameRules(
        RecordCodec codec,
        Map<String, KindRules> kinds,
        Set<Class<?>> messageTypes,
        List<RecordSchema> schema,
        Catalogue catalogue,
        List<String> consulted) {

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

    /** The message that tells a player of a social action, if the game handles it. */
    public Optional<GameMessage> reaction(Record action) {
        return player().messages().containsKey(RecordNames.of(action.getClass()))
                ? Optional.of(codec.message(action))
                : Optional.empty();
    }
}
