package dev.tessera.client;

import dev.tessera.client.internal.Json;
import tools.jackson.databind.JsonNode;

/** Something that the server tells a player unasked. */
public record GameEvent(String name, JsonNode data) {
    /** The data bound to a record by field name. */
    public <R extends Record> R as(Class<R> type) {
        return Json.MAPPER.treeToValue(data, type);
    }
}
