package dev.tessera.login.accounts;

import dev.tessera.login.Secrets;
import dev.tessera.login.names.Name;

/** A way into an account. The username and the hash are empty unless the provider is {@value #PASSWORD}. */
record Identity(String provider, String subject, String username, String passwordHash) {
    static final String PASSWORD = "password";
    static final String GUEST = "guest";

    static Identity password(Name username, String hash) {
        return new Identity(PASSWORD, username.key(), username.display(), hash);
    }

    static Identity guest(String guestKey) {
        return new Identity(GUEST, Secrets.digest(guestKey), "", "");
    }

    /** The prefix keeps a provider that an operator names "password" or "guest" apart from ours. */
    static Identity openId(String provider, String subject) {
        return new Identity("oidc:" + provider, subject, "", "");
    }
}
