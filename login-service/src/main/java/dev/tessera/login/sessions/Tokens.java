package dev.tessera.login.sessions;

/** What a client holds of a session. The access token expires in {@code expiresIn} seconds. */
public record Tokens(String accessToken, String refreshToken, String tokenType, long expiresIn, String accountId) {
    @Override
    public String toString() {
        return "tokens of account " + accountId;
    }
}
