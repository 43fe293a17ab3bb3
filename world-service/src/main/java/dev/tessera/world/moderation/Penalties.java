package dev.tessera.world.moderation;

import dev.tessera.node.http.Problem;
import dev.tessera.protocol.Bans;
import dev.tessera.protocol.moderation.AccountFile;
import dev.tessera.protocol.moderation.RenameOrder;
import dev.tessera.protocol.moderation.Sanction;
import dev.tessera.protocol.social.MuteOrder;
import dev.tessera.store.cell.CellEdits;
import dev.tessera.world.players.Roster;
import java.time.Instant;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Imposes and lifts sanctions. Each may be sent again after a failure. Blocking; thread-safe. */
@Component
public final class Penalties {
    private static final Logger LOG = LoggerFactory.getLogger(Penalties.class);

    /** Social takes 0 for the end of a mute. */
    private static final long FOR_GOOD = Instant.parse("9999-01-01T00:00:00Z").toEpochMilli();

    /** @param untilMillis 0 for good, or for a sanction that has no length */
    public record Ruling(String by, String reason, long untilMillis) {
        Sanction of(Sanction.Kind kind, AccountFile account, long character) {
            return Sanction.newBuilder()
                    .setKind(kind)
                    .setAccount(account.getId())
                    .setCharacter(character)
                    .setBy(by)
                    .setReason(reason)
                    .setUntil(untilMillis)
                    .build();
        }
    }

    private final Colleagues colleagues;
    private final Accounts accounts;
    private final Expulsions expulsions;
    private final Roster roster;

    Penalties(Colleagues colleagues, Accounts accounts, Expulsions expulsions, Roster roster) {
        this.colleagues = colleagues;
        this.accounts = accounts;
        this.expulsions = expulsions;
        this.roster = roster;
    }

    /** Gives whether the character was in the world. It works without login, whose history then lacks it. */
    public Effect<Boolean> kick(long character, Ruling ruling) {
        CellEdits.Located player = roster.find(character);
        String detail = "A game master has removed you from the game. Reason: " + ruling.reason();
        boolean delivered =
                expulsions.expel(List.of(new Expulsions.Order(player.realm(), character, "kicked", detail, "")));
        try {
            Sanction kick = ruling.of(Sanction.Kind.KICK, accounts.ownerOf(character), character);
            colleagues.login(login -> login.impose(kick));
        } catch (Problem e) {
            LOG.warn("The kick of character {} is only in the audit log: {}", character, e.detail());
        }
        return new Effect<>(player.online(), delivered);
    }

    public Effect<AccountFile> ban(AccountFile account, Ruling ruling) {
        AccountFile banned = colleagues.login(login -> login.impose(ruling.of(Sanction.Kind.BAN, account, 0)));
        String detail = Bans.explain("account", ruling.untilMillis(), ruling.reason());
        return new Effect<>(banned, expulsions.expel(Expulsions.Order.forAll(banned, "banned", detail)));
    }

    public AccountFile unban(AccountFile account, Ruling ruling) {
        return colleagues.login(login -> login.lift(ruling.of(Sanction.Kind.BAN, account, 0)));
    }

    public AccountFile mute(long character, Ruling ruling) {
        AccountFile account =
                tellSocial(character, ruling.untilMillis() == 0 ? FOR_GOOD : ruling.untilMillis(), ruling.reason());
        return colleagues.login(login -> login.impose(ruling.of(Sanction.Kind.MUTE, account, character)));
    }

    public AccountFile unmute(long character, Ruling ruling) {
        AccountFile account = tellSocial(character, 0, ruling.reason());
        return colleagues.login(login -> login.lift(ruling.of(Sanction.Kind.MUTE, account, character)));
    }

    /** The character is sent away, and has the new name when it enters again. */
    public Effect<AccountFile> rename(long character, String name, Ruling ruling) {
        AccountFile account = colleagues.login(login -> login.rename(RenameOrder.newBuilder()
                .setCharacter(character)
                .setName(name)
                .setBy(ruling.by())
                .setReason(ruling.reason())
                .build()));
        AccountFile.CharacterEntry renamed = Accounts.entryOf(account, character);
        String detail = "A game master has renamed this character \"" + renamed.getName()
                + "\". Enter again to play on. Reason: " + ruling.reason();
        Expulsions.Order order =
                new Expulsions.Order(renamed.getRealm(), character, "renamed", detail, renamed.getName());
        return new Effect<>(account, expulsions.expel(List.of(order)));
    }

    private AccountFile tellSocial(long character, long untilMillis, String reason) {
        AccountFile account = accounts.ownerOf(character);
        colleagues.social(social -> social.mute(MuteOrder.newBuilder()
                .setSubject(Accounts.subjectOf(Accounts.entryOf(account, character)))
                .setUntil(untilMillis)
                .setReason(reason)
                .build()));
        return account;
    }
}
