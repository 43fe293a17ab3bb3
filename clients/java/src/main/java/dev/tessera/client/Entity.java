package dev.tessera.client;

import dev.tessera.client.internal.Json;
import dev.tessera.client.internal.RecordBinder;
import dev.tessera.protocol.snapshot.EntityImage;
import dev.tessera.protocol.snapshot.SeenEntity;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** An entity as one snapshot showed it. Immutable. */
public final class Entity {
    private final SeenEntity seen;
    private final RecordBinder binder;

    Entity(SeenEntity seen, RecordBinder binder) {
        this.seen = seen;
        this.binder = binder;
    }

    public EntityId id() {
        return new EntityId(seen.id());
    }

    public String kind() {
        return seen.kind();
    }

    public String name() {
        return seen.name();
    }

    /** To a sixteenth of a metre. */
    public Position position() {
        return new Position(seen.image().x(), seen.image().y());
    }

    /** Height, facing, velocity and the current action. */
    public EntityImage image() {
        return seen.image();
    }

    /**
     * The game's visible record that is named like the class, if this entity has it. Fields are matched by name: those
     * that the class lacks are skipped, and those that the server lacks are zero or null.
     */
    public <R extends Record> Optional<R> get(Class<R> type) {
        return get(type.getSimpleName()).map(fields -> Json.MAPPER.treeToValue(fields, type));
    }

    /** The named visible record as a JSON object, if this entity has it. */
    public Optional<JsonNode> get(String record) {
        return binder.find(record, seen.image().records());
    }

    @Override
    public String toString() {
        return kind() + " " + id() + " at " + position();
    }
}
