package dev.tessera.world.moderation;

import dev.tessera.node.http.Problem;
import dev.tessera.protocol.login.CharacterId;
import dev.tessera.protocol.moderation.AccountFile;
import dev.tessera.protocol.moderation.AccountQuery;
import dev.tessera.protocol.moderation.NewPassword;
import dev.tessera.protocol.social.Subject;
import dev.tessera.store.session.Presence;
import dev.tessera.store.session.Sessions;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import org.redisson.client.RedisException;
import org.springframework.dao.DataAccessException;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/** Finds accounts and characters, and looks after them. Blocking; thread-safe. */
@Component
public final class Accounts {
    private final Colleagues colleagues;
    private final Expulsions expulsions;
    private final Presence presence;
    private final Sessions sessions;

    Accounts(Colleagues colleagues, Expulsions expulsions, Presence presence, Sessions sessions) {
        this.colleagues = colleagues;
        this.expulsions = expulsions;
        this.presence = presence;
        this.sessions = sessions;
    }

    public AccountFile withId(String id) {
        if (!id.matches("[0-9]{1,18}")) {
            throw new Problem(HttpStatus.NOT_FOUND, "unknown_account", "No account has that id.");
        }
        return colleagues.login(login -> login.getAccount(
                AccountQuery.newBuilder().setAccount(Long.parseLong(id)).build()));
    }

    /** Also of a deleted character. */
    public AccountFile ownerOf(long character) {
        return colleagues.login(login -> login.getAccount(
                AccountQuery.newBuilder().setCharacter(character).build()));
    }

    /** With only the characters of those realms, and their sanctions. While Redis is away, all count as offline. */
    public AccountView show(AccountFile account, IntPredicate realms) {
        return AccountView.of(account, realms, onlineAmong(account));
    }

    public Optional<Sessions.Visit> lastVisit(long character) {
        return sessions.lastVisit(entryOf(ownerOf(character), character).getRealm(), character)
                .join();
    }

    public AccountFile restore(long character) {
        return colleagues.login(
                login -> login.restore(CharacterId.newBuilder().setId(character).build()));
    }

    /** Whoever knew the old password may be playing, so the account's characters are sent away too. */
    public Effect<NewPassword> resetPassword(AccountFile account) {
        NewPassword password = colleagues.login(login -> login.resetPassword(queryFor(account)));
        String detail = "A game master has reset this account's password.";
        return new Effect<>(password, expulsions.expel(Expulsions.Order.forAll(account, "kicked", detail)));
    }

    /** Gives the account as it was. World and social purge its characters when they hear of it over Kafka. */
    public Effect<AccountFile> erase(AccountFile account) {
        AccountFile last = colleagues.login(login -> login.erase(queryFor(account)));
        String detail = "This account has been erased.";
        return new Effect<>(last, expulsions.expel(Expulsions.Order.forAll(last, "character_deleted", detail)));
    }

    static AccountFile.CharacterEntry entryOf(AccountFile account, long character) {
        return account.getCharactersList().stream()
                .filter(entry -> entry.getId() == character)
                .findAny()
                .orElseThrow(
                        () -> new Problem(HttpStatus.NOT_FOUND, "unknown_player", "The character has been purged."));
    }

    static Subject subjectOf(AccountFile.CharacterEntry character) {
        return Subject.newBuilder()
                .setRealm(character.getRealm())
                .setCharacter(character.getId())
                .setName(character.getName())
                .build();
    }

    private static AccountQuery queryFor(AccountFile account) {
        return AccountQuery.newBuilder().setAccount(account.getId()).build();
    }

    /** A change that has been made must not be answered as a failure for want of this. */
    private Set<Long> onlineAmong(AccountFile account) {
        try {
            return presence.onlineAmong(account.getCharactersList().stream()
                    .collect(
                            Collectors.toMap(AccountFile.CharacterEntry::getId, AccountFile.CharacterEntry::getRealm)));
        } catch (DataAccessException | RedisException e) {
            return Set.of();
        }
    }
}
