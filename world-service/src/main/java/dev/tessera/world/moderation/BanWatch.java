package dev.tessera.world.moderation;

import dev.tessera.events.EventBus;
import dev.tessera.events.Topic;
import dev.tessera.node.http.Problem;
import dev.tessera.protocol.Bans;
import dev.tessera.protocol.events.ClusterEvent;
import dev.tessera.protocol.moderation.Sanction;
import java.util.List;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/** Sends a banned character away even if the replica that took the ban died before it could. Usually that is a repeat. */
@Component
final class BanWatch {
    private final Accounts accounts;
    private final Expulsions expulsions;

    BanWatch(Accounts accounts, Expulsions expulsions, EventBus events) {
        this.accounts = accounts;
        this.expulsions = expulsions;
        events.share(
                Topic.CHARACTERS,
                "world-bans",
                batch -> batch.stream().filter(ClusterEvent::hasCharacterBanned).forEach(this::enforce));
    }

    /** The event may be late, so login is asked whether the ban still holds. */
    private void enforce(ClusterEvent event) {
        long character = event.getCharacterBanned().getCharacter();
        try {
            accounts.ownerOf(character).getSanctionsList().stream()
                    .filter(sanction -> sanction.getKind() == Sanction.Kind.BAN && sanction.getInForce())
                    .findFirst()
                    .ifPresent(ban -> expulsions.expel(List.of(new Expulsions.Order(
                            event.getRealm(),
                            character,
                            "banned",
                            Bans.explain("account", ban.getUntil(), ban.getReason()),
                            ""))));
        } catch (Problem e) {
            if (e.status() != HttpStatus.NOT_FOUND) {
                throw e;
            }
        }
    }
}
