package dev.tessera.world.archive;

import dev.tessera.events.EventBus;
import dev.tessera.events.Topic;
import dev.tessera.node.sql.Statements;
import dev.tessera.protocol.events.ClusterEvent;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The characters that login has purged, and which of them Redis may still hold. Blocking; thread-safe. */
@Component
public final class Purges {
    private static final Statements SQL = new Statements(Purges.class);

    private final JdbcClient jdbc;

    Purges(JdbcClient jdbc, EventBus events) {
        this.jdbc = jdbc;
        events.share(
                Topic.CHARACTERS,
                "world-purges",
                batch -> batch.stream().filter(ClusterEvent::hasCharacterPurged).forEach(this::add));
    }

    public boolean contains(int realm, long character) {
        return jdbc.sql(SQL.get("contains"))
                .params(realm, character)
                .query(Boolean.class)
                .single();
    }

    public List<Long> unfinished(int realm, int limit) {
        return jdbc.sql(SQL.get("unfinished"))
                .params(realm, limit)
                .query((row, at) -> row.getLong(1))
                .list();
    }

    /** Deletes all but the ledger's rows of a character that owned nothing, and was not in Redis, at this position. */
    public void finish(int realm, long character, Position position) {
        jdbc.sql(SQL.get("finish"))
                .param("realm", realm)
                .param("id", character)
                .param("generation", position.generation())
                .param("sequence", position.sequence())
                .update();
    }

    /** Redis has gone back to this position, so it may hold characters again that were purged later. */
    public void reopenAfter(int realm, Position position) {
        jdbc.sql(SQL.get("reopen-after"))
                .params(realm, position.generation(), position.sequence())
                .update();
    }

    private void add(ClusterEvent event) {
        jdbc.sql(SQL.get("add"))
                .params(event.getRealm(), event.getCharacterPurged().getCharacter())
                .update();
    }
}
