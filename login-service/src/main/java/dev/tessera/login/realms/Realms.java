package dev.tessera.login.realms;

import dev.tessera.login.ApiRoutes;
import dev.tessera.node.http.Items;
import dev.tessera.node.http.Problem;
import dev.tessera.node.sql.Statements;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.web.bind.annotation.GetMapping;

/** The realms in which a character can be made. Thread-safe. */
@ApiRoutes
public final class Realms {
    record Realm(String id, String name) {}

    private final Statements sql = new Statements(Realms.class);
    private final JdbcClient jdbc;

    Realms(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    @GetMapping("/realms")
    Items<Realm> list() {
        return new Items<>(jdbc.sql(sql.get("all")).query(Realm.class).list());
    }

    /** The realm that a client named, or the first if it named none. */
    public int choose(@Nullable String id) {
        List<String> ids = list().items().stream().map(Realm::id).toList();
        if (id != null && !ids.contains(id)) {
            throw new Problem(
                    HttpStatus.BAD_REQUEST, "unknown_realm", "No realm has that id. The ids are " + ids + ".");
        }
        return Integer.parseInt(id == null ? ids.get(0) : id);
    }
}
