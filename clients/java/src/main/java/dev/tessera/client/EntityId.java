package dev.tessera.client;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;

/** The id of an entity; a player's is that of its character. In JSON it is a string. */
public record EntityId(long value) {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public static EntityId parse(String digits) {
        return new EntityId(Long.parseLong(digits));
    }

    @JsonValue
    @Override
    public String toString() {
        return Long.toString(value);
    }
}
