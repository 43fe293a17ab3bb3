package dev.tessera.client;

import java.util.Locale;
import java.util.concurrent.CompletableFuture;

/** What a player says and has heard. Thread-safe. */
public final class Chat {
    /** An event that carries someone else's {@link Message}. It can come twice, with the same id. */
    public static final String MESSAGE = "chat.message";

    public enum Channel {
        NEARBY,
        WHISPER,
        PARTY,
        GUILD,
        REALM
    }

    /** @param to empty but for a whisper */
    public record Message(String id, Channel channel, String from, String to, String text, long at) {}

    private final Player player;

    Chat(Player player) {
        this.player = player;
    }

    public CompletableFuture<Message> say(String text) {
        return call("say").with("text", text).send(Message.class);
    }

    public CompletableFuture<Message> whisper(String name, String text) {
        return call("whisper").with("name", name).with("text", text).send(Message.class);
    }

    public CompletableFuture<Message> party(String text) {
        return call("party").with("text", text).send(Message.class);
    }

    public CompletableFuture<Message> guild(String text) {
        return call("guild").with("text", text).send(Message.class);
    }

    public CompletableFuture<Message> realm(String text) {
        return call("realm").with("text", text).send(Message.class);
    }

    /** Newest first. */
    public CompletableFuture<Page<Message>> history(Channel channel, Paging paging) {
        return historyOf(channel).with(paging).sendForPage(Message.class);
    }

    /** The whispers to and from one character, newest first. */
    public CompletableFuture<Page<Message>> whispersWith(String name, Paging paging) {
        return historyOf(Channel.WHISPER).with("name", name).with(paging).sendForPage(Message.class);
    }

    /** Keeps that character's latest messages for a game master, and gives the report's id. */
    public CompletableFuture<String> report(String name, String reason) {
        return call("report").with("name", name).with("reason", reason).sendFor("id", String.class);
    }

    private Call historyOf(Channel channel) {
        return call("history").with("channel", channel.name().toLowerCase(Locale.ROOT));
    }

    private Call call(String verb) {
        return new Call(player, "chat." + verb);
    }
}
