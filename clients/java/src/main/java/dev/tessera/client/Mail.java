package dev.tessera.client;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import tools.jackson.databind.JsonNode;

/** A player's mailbox. Thread-safe. */
public final class Mail {
    /** An event that carries an {@link Arrival}. */
    public static final String RECEIVED = "mail.received";

    /**
     * @param from empty for system mail, which has a {@code key} and {@code params} to translate
     * @param expiresAt 0 for never
     */
    public record Letter(
            String id,
            String from,
            String subject,
            String body,
            String key,
            JsonNode params,
            Goods goods,
            boolean claimed,
            boolean read,
            boolean returned,
            long sentAt,
            long expiresAt) {}

    public record Arrival(String id, String from, String subject, String key, JsonNode params) {}

    /** A page of letters, newest first. {@code unread} counts the whole mailbox. */
    public record Listing(List<Letter> items, String next, int unread) {}

    private final Player player;

    Mail(Player player) {
        this.player = player;
    }

    /**
     * Gives the letter's id.
     *
     * @param body may be empty
     */
    public CompletableFuture<String> send(String name, String subject, String body, Goods goods) {
        Call send = call("send").with("name", name).with("subject", subject).with(goods);
        return (body.isEmpty() ? send : send.with("body", body)).sendFor("id", String.class);
    }

    public CompletableFuture<Listing> list(Paging paging) {
        return call("list").with(paging).send(Listing.class);
    }

    public CompletableFuture<Letter> read(String id) {
        return call("read").with("id", id).send(Letter.class);
    }

    public CompletableFuture<Goods> claim(String id) {
        return call("claim").with("id", id).sendFor("goods", Goods.class);
    }

    /** Returns a letter's unclaimed goods to the player who sent them. */
    public CompletableFuture<Void> sendBack(String id) {
        return call("return").with("id", id).send();
    }

    public CompletableFuture<Void> delete(String id) {
        return call("delete").with("id", id).send();
    }

    private Call call(String verb) {
        return new Call(player, "mail." + verb);
    }
}
