package dev.tessera.login.sessions;

import dev.tessera.login.ApiRoutes;
import dev.tessera.node.http.Problem;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;

/** What a client does with a session that it has. */
@ApiRoutes
final class SessionRoutes {
    record Refresh(@Nullable String refreshToken) {}

    private final Sessions sessions;
    private final SigningKeys keys;

    SessionRoutes(Sessions sessions, SigningKeys keys) {
        this.sessions = sessions;
        this.keys = keys;
    }

    @PostMapping("/sessions/refresh")
    Tokens refresh(@RequestBody Refresh body) {
        return sessions.refresh(Problem.required(body.refreshToken(), "refreshToken"));
    }

    @DeleteMapping("/sessions/current")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void logOut(Caller caller) {
        sessions.end(caller);
    }

    @GetMapping("/jwks.json")
    Map<String, Object> publicKeys() {
        return keys.published().toJSONObject();
    }
}
