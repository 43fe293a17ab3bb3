package dev.tessera.login.accounts;

import dev.tessera.login.Secrets;
import dev.tessera.login.names.Name;
import dev.tessera.login.passwords.Passwords;
import dev.tessera.login.sessions.Sessions;
import dev.tessera.node.http.Problem;
import dev.tessera.protocol.moderation.NewPassword;
import java.util.Optional;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** What is done to an account for a player who cannot sign in to it, or wants it gone. Thread-safe. */
@Component
public final class AccountCare {
    private final Identities identities;
    private final Passwords passwords;
    private final Sessions sessions;
    private final TransactionTemplate transactions;

    AccountCare(Identities identities, Passwords passwords, Sessions sessions, TransactionTemplate transactions) {
        this.identities = identities;
        this.passwords = passwords;
        this.sessions = sessions;
        this.transactions = transactions;
    }

    /** Ends all sessions. Call outside any transaction. */
    public NewPassword resetPassword(long account) {
        Identity old = passwordOf(account)
                .orElseThrow(() ->
                        new Problem(HttpStatus.CONFLICT, "no_password", "The account signs in without a password."));
        String password = Secrets.next();
        Identity next = Identity.password(new Name(old.username(), old.subject()), passwords.hash(password));
        transactions.executeWithoutResult(transaction -> {
            if (!identities.replace(old, next)) {
                throw new Problem(HttpStatus.CONFLICT, "conflict", "The password changed meanwhile. Try again.");
            }
            sessions.endAll(account);
        });
        return NewPassword.newBuilder()
                .setUsername(old.username())
                .setPassword(password)
                .build();
    }

    /** Call in a transaction that has purged its characters. */
    public void remove(long account) {
        passwordOf(account).ifPresent(identity -> passwords.forget(identity.subject()));
        identities.removeAccount(account);
    }

    private Optional<Identity> passwordOf(long account) {
        return identities.of(account).stream()
                .filter(identity -> identity.provider().equals(Identity.PASSWORD))
                .findAny();
    }
}
