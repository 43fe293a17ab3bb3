package dev.tessera.login.accounts;

import static dev.tessera.node.http.Problem.required;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.tessera.login.ApiRoutes;
import dev.tessera.login.Secrets;
import dev.tessera.login.names.NameRule;
import dev.tessera.login.oidc.IdTokens;
import dev.tessera.login.passwords.Guesser;
import dev.tessera.login.passwords.Passwords;
import dev.tessera.login.sessions.Sessions;
import dev.tessera.login.sessions.Tokens;
import dev.tessera.node.http.Problem;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Optional;
import org.springframework.http.HttpStatus;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;

/** The routes that open a session. */
@ApiRoutes
final class SignInRoutes {
    record Guest(@JsonUnwrapped Tokens tokens, String guestKey) {}

    private static final String WRONG_PASSWORD = "The username or the password is wrong.";

    private final Identities identities;
    private final Passwords passwords;
    private final IdTokens idTokens;
    private final Sessions sessions;
    private final TransactionTemplate transactions;

    SignInRoutes(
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

    @PostMapping("/guests")
    @ResponseStatus(HttpStatus.CREATED)
    Guest createGuest() {
        String guestKey = Secrets.next();
        return transactions.execute(transaction -> {
            long account = identities.createAccount(Identity.guest(guestKey)).orElseThrow();
            return new Guest(sessions.open(account), guestKey);
        });
    }

    @PostMapping("/sessions")
    Tokens signIn(@RequestBody Credentials body, HttpServletRequest request) {
        if (body.areOpenId()) {
            Identity identity = body.verifyOpenId(idTokens);
            identities.createAccount(identity);
            return open(identity, "The account has just been removed.");
        }
        if (body.username() == null && body.guestKey() != null) {
            return open(Identity.guest(body.guestKey()), "The guest key is unknown, or its guest became an account.");
        }
        Optional<String> key = NameRule.USERNAME.keyOf(required(body.username(), "username"));
        String password = required(body.password(), "password");
        Optional<Identity> identity = key.flatMap(identities::withUsername);
        String hash = identity.map(Identity::passwordHash).orElse(null);
        if (!passwords.matches(Guesser.of(key.orElse(""), request), password, hash)) {
            throw refused(WRONG_PASSWORD);
        }
        return open(identity.orElseThrow(), WRONG_PASSWORD);
    }

    /** Holding the identity means that a password change either refuses this session or sees it and ends it. */
    private Tokens open(Identity identity, String detailIfGone) {
        return transactions.execute(
                transaction -> sessions.open(identities.hold(identity).orElseThrow(() -> refused(detailIfGone))));
    }

    private static Problem refused(String detail) {
        return new Problem(HttpStatus.UNAUTHORIZED, "bad_credentials", detail);
    }
}
