package dev.tessera.events;

import dev.tessera.protocol.events.ClusterEvent;

/** The kinds of event that a service can subscribe to. */
public enum Topic {
    /** {@code PlayerNotified}, in order for each character. */
    DELIVERIES,
    /** {@code PresenceChanged}, in order for each character. */
    PRESENCE,
    /** A character's deletion, restoration, purge, ban and new name, in order for each character. */
    CHARACTERS,
    /** The three steps of a transfer, in order for each entity. */
    TRANSFERS,
    /** {@code JournalEntry}, in order for each realm. */
    JOURNAL,
    /** The commits that have deeds, in order for each realm. */
    DEEDS,
    /** {@code PlayerFlagged}. */
    FLAGS;

    /** Leaves room for framing under Kafka's default limit of 1 MiB. */
    private static final int MAX_EVENT_BYTES = 1_000_000;

    /** @throws IllegalArgumentException if no topic takes the event, because it has no body or is too large */
    public static Topic of(ClusterEvent event) {
        if (event.getSerializedSize() > MAX_EVENT_BYTES) {
            throw new IllegalArgumentException(
                    "An event has " + event.getSerializedSize() + " bytes; the limit is " + MAX_EVENT_BYTES);
        }
        return switch (event.getBodyCase()) {
            case PLAYER_NOTIFIED -> DELIVERIES;
            case PRESENCE_CHANGED -> PRESENCE;
            case CHARACTER_DELETED, CHARACTER_PURGED, CHARACTER_BANNED, CHARACTER_RENAMED, CHARACTER_RESTORED ->
                CHARACTERS;
            case COMMITTED -> DEEDS;
            case PLAYER_FLAGGED -> FLAGS;
            case TRANSFER_REQUESTED, TRANSFER_ASSIGNED, TRANSFER_COMPLETED -> TRANSFERS;
            case JOURNAL_ENTRY -> JOURNAL;
            case BODY_NOT_SET -> throw new IllegalArgumentException("An event needs a body");
        };
    }

    /** Events of one topic with the same key stay in order. */
    static long keyOf(ClusterEvent event) {
        return switch (event.getBodyCase()) {
            case PLAYER_NOTIFIED -> event.getPlayerNotified().getCharacter();
            case PRESENCE_CHANGED -> event.getPresenceChanged().getCharacter();
            case CHARACTER_DELETED -> event.getCharacterDeleted().getCharacter();
            case CHARACTER_PURGED -> event.getCharacterPurged().getCharacter();
            case TRANSFER_REQUESTED ->
                event.getTransferRequested().getTransfer().getEntity();
            case TRANSFER_ASSIGNED -> event.getTransferAssigned().getTransfer().getEntity();
            case TRANSFER_COMPLETED -> event.getTransferCompleted().getEntity();
            case PLAYER_FLAGGED -> event.getPlayerFlagged().getCharacter();
            case CHARACTER_BANNED -> event.getCharacterBanned().getCharacter();
            case CHARACTER_RENAMED -> event.getCharacterRenamed().getCharacter();
            case CHARACTER_RESTORED -> event.getCharacterRestored().getCharacter();
            case JOURNAL_ENTRY, COMMITTED, BODY_NOT_SET -> event.getRealm();
        };
    }
}
