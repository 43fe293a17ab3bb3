package dev.tessera.social.friends;

import dev.tessera.node.sql.Statements;
import dev.tessera.social.SocialSettings;
import dev.tessera.social.players.Player;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** The stored friendships and requests. Change them only under the players' locks. Thread-safe. */
@Component
final class Relations {
    /** One player's relations, each list oldest first. */
    record Circle(List<Player> friends, List<Player> incoming, List<Player> outgoing) {}

    private record Row(String kind, long id, String name) {}

    private final Statements sql = new Statements(Relations.class);
    private final JdbcClient jdbc;
    private final SocialSettings settings;

    Relations(JdbcClient jdbc, SocialSettings settings) {
        this.jdbc = jdbc;
        this.settings = settings;
    }

    Circle of(Player player) {
        List<Row> rows = about(player, "circle").query(Row.class).list();
        return new Circle(only("friend", rows, player), only("incoming", rows, player), only("outgoing", rows, player));
    }

    private static List<Player> only(String kind, List<Row> rows, Player player) {
        return rows.stream()
                .filter(row -> row.kind().equals(kind))
                .map(row -> new Player(player.realm(), row.id(), row.name()))
                .toList();
    }

    void addRequest(Player sender, Player recipient) {
        about(sender, "add-request").param("other", recipient.id()).update();
    }

    void befriend(Player sender, Player recipient) {
        about(sender, "befriend").param("other", recipient.id()).update();
    }

    /** The names behind the requests that the recipient has not been told of, which now count as told. */
    List<String> takeUntold(Player recipient) {
        return about(recipient, "take-untold")
                .query((row, number) -> row.getString("name"))
                .list();
    }

    void markUntold(Player recipient) {
        about(recipient, "mark-untold").update();
    }

    void removeAll(Player player) {
        about(player, "remove-all").update();
    }

    @Scheduled(initialDelay = 1, fixedDelay = 1, timeUnit = TimeUnit.MINUTES)
    void expireRequests() {
        jdbc.sql(sql.get("sweep"))
                .param("seconds", settings.requestLifetime().toSeconds())
                .update();
    }

    private JdbcClient.StatementSpec about(Player player, String statement) {
        return jdbc.sql(sql.get(statement)).param("player", player.id());
    }
}
