package dev.tessera.login.moderation;

import dev.tessera.events.outbox.SqlOutbox;
import dev.tessera.login.accounts.AccountCare;
import dev.tessera.login.characters.Characters;
import dev.tessera.login.names.Name;
import dev.tessera.login.names.NameRule;
import dev.tessera.login.sanctions.Sanctions;
import dev.tessera.login.sessions.Sessions;
import dev.tessera.node.http.Problem;
import dev.tessera.protocol.events.CharacterBanned;
import dev.tessera.protocol.events.ClusterEvent;
import dev.tessera.protocol.moderation.AccountFile;
import dev.tessera.protocol.moderation.RenameOrder;
import dev.tessera.protocol.moderation.Sanction;
import java.util.function.Consumer;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Game masters' changes to an account, each in one transaction with the events that tell of it. Thread-safe. */
@Component
record Measures(
        AccountFiles files,
        Sanctions sanctions,
        Sessions sessions,
        Characters characters,
        AccountCare care,
        SqlOutbox outbox,
        TransactionTemplate transactions) {

    AccountFile impose(Sanction sanction) {
        return change(sanction.getAccount(), account -> {
            sanctions.add(sanction);
            if (sanction.getKind() == Sanction.Kind.BAN) {
                sessions.endAll(account.getId());
                account.getCharactersList().forEach(this::announceBan);
            }
        });
    }

    AccountFile lift(Sanction order) {
        return change(order.getAccount(), account -> {
            if (!sanctions.lift(order) && order.getKind() == Sanction.Kind.BAN) {
                throw new Problem(HttpStatus.CONFLICT, "not_banned", "The account is not banned.");
            }
        });
    }

    AccountFile rename(RenameOrder order) {
        Name name = NameRule.CHARACTER.check(order.getName());
        return change(files.ownerOf(order.getCharacter()), account -> {
            characters.rename(order.getCharacter(), name);
            account.getCharactersList().stream()
                    .filter(character -> character.getId() == order.getCharacter())
                    .forEach(former -> sanctions.add(Sanction.newBuilder()
                            .setAccount(account.getId())
                            .setCharacter(former.getId())
                            .setKind(Sanction.Kind.RENAME)
                            .setBy(order.getBy())
                            .setReason(order.getReason())
                            .setFormerName(former.getName())
                            .build()));
        });
    }

    AccountFile restore(long character) {
        return change(files.ownerOf(character), account -> characters.restore(account.getId(), character));
    }

    AccountFile erase(long account) {
        return transactions.execute(transaction -> {
            AccountFile last = files.lock(account);
            characters.purgeAll(account);
            care.remove(account);
            return last;
        });
    }

    private AccountFile change(long account, Consumer<AccountFile> change) {
        return transactions.execute(transaction -> {
            change.accept(files.lock(account));
            return files.read(account, false);
        });
    }

    private void announceBan(AccountFile.CharacterEntry character) {
        outbox.add(ClusterEvent.newBuilder()
                .setRealm(character.getRealm())
                .setCharacterBanned(CharacterBanned.newBuilder().setCharacter(character.getId())));
    }
}
