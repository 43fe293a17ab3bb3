package dev.tessera.social.players;

import java.util.Collection;
import java.util.List;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;

/** A character, as social features see it. Its name may be out of date, so compare it by {@link #is}. */
public record Player(int realm, long id, String name) {
    public static List<Long> ids(Collection<Player> players) {
        return players.stream().map(Player::id).toList();
    }

    public boolean is(Player other) {
        return id == other.id;
    }

    public boolean isAmong(Collection<Player> others) {
        return others.stream().anyMatch(this::is);
    }

    /** With the parameters {@code realm} and {@code player}. */
    public JdbcClient.StatementSpec in(JdbcClient.StatementSpec statement) {
        return statement.param("realm", realm).param("player", id);
    }

    /** Reads rows with an {@code id} and a {@code name} as players of this one's realm. */
    public RowMapper<Player> neighbours() {
        return (row, number) -> new Player(realm, row.getLong("id"), row.getString("name"));
    }
}
