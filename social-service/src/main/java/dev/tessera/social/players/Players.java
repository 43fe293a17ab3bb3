package dev.tessera.social.players;

import dev.tessera.node.sql.Statements;
import java.util.Comparator;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * One row for each character, whose lock a transaction takes before it reads or changes that character's relations.
 * Thread-safe.
 */
@Component
public final class Players {
    private final Statements sql = new Statements(Players.class);
    private final JdbcClient jdbc;

    Players(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** Locks in id order, so that two transactions never wait for each other. Refuses a character that is deleted. */
    public void lock(Player... players) {
        Stream.of(players).sorted(Comparator.comparingLong(Player::id)).forEachOrdered(player -> {
            if (jdbc.sql(sql.get("lock-named"))
                    .paramSource(player)
                    .query(Boolean.class)
                    .single()) {
                throw Directory.unknown(player.name());
            }
        });
    }

    /** Locks the character that an event names. Its name is empty if it has never had a relation. */
    public Player lock(int realm, long id) {
        return new Player(
                realm,
                id,
                jdbc.sql(sql.get("lock")).param("id", id).query(String.class).single());
    }

    void markDeleted(Player player) {
        jdbc.sql(sql.get("mark-deleted")).paramSource(player).update();
    }

    void purge(Player player) {
        jdbc.sql(sql.get("purge")).paramSource(player).update();
    }
}
