package dev.tessera.client;

import tools.jackson.databind.JsonNode;

/**
 * The data of the event {@link #EVENT}: word from the platform or a game master.
 *
 * @param text in English, for a client that does not know the key
 */
public record Notice(String key, JsonNode params, String text) {
    public static final String EVENT = "notice";
}
