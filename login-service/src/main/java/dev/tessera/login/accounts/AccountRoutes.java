package dev.tessera.login.accounts;

import static dev.tessera.node.http.Problem.required;
import static org.springframework.http.HttpStatus.CONFLICT;

import dev.tessera.login.ApiRoutes;
import dev.tessera.login.names.Name;
import dev.tessera.login.names.NameRule;
import dev.tessera.login.oidc.IdTokens;
import dev.tessera.login.passwords.Guesser;
import dev.tessera.login.passwords.Passwords;
import dev.tessera.login.sessions.Caller;
import dev.tessera.login.sessions.Sessions;
import dev.tessera.node.http.Problem;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.http.HttpStatus;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;

/** The routes that make an account, or change how one signs in to it. */
@ApiRoutes
final class AccountRoutes {
    record Account(String id, String username, boolean guest, List<String> providers) {}

    record PasswordChange(
            @Nullable String currentPassword, @Nullable String newPassword) {
        @Override
        public String toString() {
            return "a password change";
        }
    }

    private final Identities identities;
    private final Passwords passwords;
    private final IdTokens idTokens;
    private final Sessions sessions;
    private final TransactionTemplate transactions;

    AccountRoutes(
            Identities identities,
            Passwords passwords,
            IdTokens idTokens,
            Sessions sessions,
            TransactionTemplate transactions) {
        this.identities = identities;
        this.passwords = passwords;
        this.idTokens = idTokens;
        this.sessions = sessions;
        this.transactions = transactions;
    }

    @PostMapping("/accounts")
    @ResponseStatus(HttpStatus.CREATED)
    Account register(@RequestBody Credentials body) {
        Identity identity = newPasswordIdentity(body);
        return describe(identities.createAccount(identity).orElseThrow(() -> taken(identity)));
    }

    @GetMapping("/accounts/me")
    Account me(Caller caller) {
        return describe(caller.account());
    }

    @PostMapping("/accounts/me/upgrade")
    Account upgrade(Caller caller, @RequestBody Credentials body) {
        Supplier<Problem> notAGuest = () -> new Problem(CONFLICT, "not_a_guest", "This account is not a guest.");
        Identity guest = find(caller, Identity.GUEST).orElseThrow(notAGuest);
        Identity identity = body.areOpenId() ? body.verifyOpenId(idTokens) : newPasswordIdentity(body);
        try {
            replace(caller, guest, identity, notAGuest);
        } catch (DuplicateKeyException e) {
            throw taken(identity);
        }
        return describe(caller.account());
    }

    @PutMapping("/accounts/me/password")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void changePassword(Caller caller, @RequestBody PasswordChange body, HttpServletRequest request) {
        String currentPassword = required(body.currentPassword(), "currentPassword");
        String newPassword = required(body.newPassword(), "newPassword");
        Identity old = find(caller, Identity.PASSWORD)
                .orElseThrow(() -> new Problem(CONFLICT, "no_password", "This account signs in without a password."));
        Supplier<Problem> wrong =
                () -> new Problem(HttpStatus.FORBIDDEN, "wrong_password", "The current password is wrong.");
        if (!passwords.matches(Guesser.of(old.subject(), request), currentPassword, old.passwordHash())) {
            throw wrong.get();
        }
        Name username = new Name(old.username(), old.subject());
        replace(caller, old, Identity.password(username, passwords.hash(newPassword)), wrong);
    }

    /** Whoever signed in the old way is signed out, but for the caller. */
    private void replace(Caller caller, Identity old, Identity next, Supplier<Problem> ifChanged) {
        transactions.executeWithoutResult(transaction -> {
            if (!identities.replace(old, next)) {
                throw ifChanged.get();
            }
            sessions.endOthers(caller);
        });
    }

    private Identity newPasswordIdentity(Credentials body) {
        Name username = NameRule.USERNAME.check(body.username());
        return Identity.password(username, passwords.hash(required(body.password(), "password")));
    }

    private Optional<Identity> find(Caller caller, String provider) {
        return identities.of(caller.account()).stream()
                .filter(identity -> identity.provider().equals(provider))
                .findAny();
    }

    private Account describe(long account) {
        List<Identity> all = identities.of(account);
        List<String> providers = all.stream().map(Identity::provider).toList();
        String username = all.stream()
                .map(Identity::username)
                .filter(name -> !name.isEmpty())
                .findAny()
                .orElse("");
        return new Account(Long.toString(account), username, providers.contains(Identity.GUEST), providers);
    }

    private static Problem taken(Identity identity) {
        return identity.provider().equals(Identity.PASSWORD)
                ? new Problem(CONFLICT, "username_taken", "The username \"" + identity.username() + "\" is taken.")
                : new Problem(CONFLICT, "identity_taken", "Another account already signs in with that identity.");
    }
}
