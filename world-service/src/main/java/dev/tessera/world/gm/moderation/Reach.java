package dev.tessera.world.gm.moderation;

import dev.tessera.node.http.Problem;
import dev.tessera.protocol.moderation.AccountFile;
import dev.tessera.world.gm.access.Actor;
import org.springframework.http.HttpStatus;

/** An account may span realms, and a game master need not. Each method throws a 403. */
final class Reach {
    static final String WHOLE = " If you are limited to realms, all of the account's characters must be in them.";

    private Reach() {}

    /** For what affects all its characters. */
    static AccountFile whole(Actor actor, AccountFile account) {
        some(actor, account);
        if (!account.getCharactersList().stream().allMatch(character -> actor.hasRealm(character.getRealm()))) {
            throw new Problem(
                    HttpStatus.FORBIDDEN, "wrong_realm", "The account also has characters outside your realms.");
        }
        return account;
    }

    static AccountFile some(Actor actor, AccountFile account) {
        if (!actor.hasAllRealms()
                && account.getCharactersList().stream().noneMatch(character -> actor.hasRealm(character.getRealm()))) {
            throw new Problem(HttpStatus.FORBIDDEN, "wrong_realm", "The account has no character in your realms.");
        }
        return account;
    }
}
