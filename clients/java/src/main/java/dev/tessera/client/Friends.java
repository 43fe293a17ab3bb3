package dev.tessera.client;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** A player's friends, by character name. Thread-safe. */
public final class Friends {
    /** The names of events; each has the other character's {@code name}, and the last also {@code online}. */
    public static final String REQUESTED = "friends.requested";

    public static final String ACCEPTED = "friends.accepted";
    public static final String PRESENCE = "friends.presence";

    public record Friend(String name, boolean online) {}

    /** @param incoming those who wait for this player to accept */
    public record Listing(List<Friend> friends, List<Friend> incoming) {}

    private final Player player;

    Friends(Player player) {
        this.player = player;
    }

    public CompletableFuture<Void> request(String name) {
        return player.request("friends.request", Map.of("name", name)).thenAccept(result -> {});
    }

    public CompletableFuture<Void> accept(String name) {
        return player.request("friends.accept", Map.of("name", name)).thenAccept(result -> {});
    }

    public CompletableFuture<Listing> list() {
        return player.request("friends.list", Map.of(), Listing.class);
    }
}
