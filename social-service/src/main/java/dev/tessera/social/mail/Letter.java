package dev.tessera.social.mail;

import dev.tessera.protocol.state.Holder;
import dev.tessera.social.players.Player;
import java.time.Instant;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * A letter's row. The goods are as they were sent; only its escrow says whether they are still there.
 *
 * @param sender 0 for the system, and for a player who is purged
 * @param kept it does not expire while it holds goods
 */
record Letter(
        long id,
        int realm,
        long position,
        long sender,
        String senderName,
        long recipient,
        String subject,
        String body,
        String key,
        String params,
        String goods,
        boolean read,
        boolean returned,
        boolean kept,
        Instant sentAt,
        Instant expiresAt) {
    record View(
            String id,
            String from,
            String subject,
            String body,
            String key,
            JsonNode params,
            JsonNode goods,
            boolean claimed,
            boolean read,
            boolean returned,
            long sentAt,
            long expiresAt) {}

    record Arrival(String id, String from, String subject, String key, JsonNode params) {}

    boolean canGoBack() {
        return sender != 0 && !returned;
    }

    boolean hadGoods() {
        return JsonMapper.shared().readTree(goods).valueStream().anyMatch(part -> !part.isEmpty());
    }

    Player addressee() {
        return new Player(realm, recipient, "");
    }

    View view(Holder escrow) {
        boolean holds = escrow.getAssetsCount() > 0 || !escrow.getDamage().isEmpty();
        return new View(
                Long.toString(id),
                senderName,
                subject,
                body,
                key,
                JsonMapper.shared().readTree(params),
                JsonMapper.shared().readTree(goods),
                !holds && hadGoods(),
                read,
                returned,
                sentAt.toEpochMilli(),
                kept && holds ? 0 : expiresAt.toEpochMilli());
    }

    Arrival arrival() {
        return new Arrival(
                Long.toString(id), senderName, subject, key, JsonMapper.shared().readTree(params));
    }
}
