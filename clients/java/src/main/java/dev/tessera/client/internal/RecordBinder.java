package dev.tessera.client.internal;

import dev.tessera.protocol.play.RecordSchema;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Gives the values of a snapshot's records their names, by the schema from {@code welcome}. Immutable. */
public final class RecordBinder {
    private final List<RecordSchema> schemas;

    public RecordBinder(List<RecordSchema> schemas) {
        this.schemas = List.copyOf(schemas);
    }

    /** The named record as a JSON object, if the entity has it. The name's case does not matter. */
    public Optional<JsonNode> find(String name, Map<Integer, String> records) {
        for (int index = 0; index < schemas.size(); index++) {
            RecordSchema schema = schemas.get(index);
            if (schema.getName().equalsIgnoreCase(name)) {
                return Optional.ofNullable(records.get(index)).map(values -> named(schema, values));
            }
        }
        return Optional.empty();
    }

    private static JsonNode named(RecordSchema schema, String jsonArray) {
        JsonNode values = Json.MAPPER.readTree(jsonArray);
        ObjectNode object = Json.MAPPER.createObjectNode();
        for (int i = 0; i < Math.min(values.size(), schema.getFieldsCount()); i++) {
            object.set(schema.getFields(i), values.get(i));
        }
        return object;
    }
}
