package dev.tessera.social.friends;

import dev.tessera.game.EntityId;
import dev.tessera.game.Social;
import dev.tessera.social.Refusal;
import dev.tessera.social.SocialSettings;
import dev.tessera.social.Sql;
import dev.tessera.social.Sweep;
import dev.tessera.social.game.Standing;
import dev.tessera.social.game.StandingRecords;
import dev.tessera.social.players.Player;
import java.util.List;
import java.util.function.Function;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The stored friendships, requests and blocks. Change them only under the players' locks. Thread-safe. */
@Component
public final class Relations implements Standing {
    /** One player's relations, each list oldest first. */
    public record Circle(List<Player> friends, List<Player> incoming, List<Player> outgoing, List<Player> blocked) {}

    private record Row(String kind, long id, String name) {}

    private final Sql sql;
    private final SocialSettings settings;

    Relations(JdbcClient jdbc, SocialSettings settings) {
        this.sql = new Sql(jdbc, Relations.class);
        this.settings = settings;
    }

    public Circle of(Player player) {
        List<Row> rows = player.in(sql.named("circle")).query(Row.class).list();
        Function<String, List<Player>> only = kind -> rows.stream()
                .filter(row -> row.kind().equals(kind))
                .map(row -> new Player(player.realm(), row.id(), row.name()))
                .toList();
        return new Circle(only.apply("friend"), only.apply("incoming"), only.apply("outgoing"), only.apply("blocked"));
    }

    public void requireUnblocked(Player one, Player other) {
        Refusal.require(
                !between("is-blocked", one, other).query(Boolean.class).single(),
                "blocked",
                "One of you has blocked the other.");
    }

    /** Those who have blocked this player. */
    public List<Player> blockersOf(Player player) {
        return player.in(sql.named("blockers")).query(player.neighbours()).list();
    }

    @Override
    public void describe(Player player, StandingRecords records) {
        Circle circle = of(player);
        records.setBlocks(Player.ids(circle.blocked()));
        if (records.isWanted(Social.Contacts.NONE)) {
            records.set(new Social.Contacts(ids(circle.friends()), ids(circle.blocked())), Social.Contacts.NONE);
        }
    }

    void addRequest(Player sender, Player recipient) {
        between("add-request", sender, recipient).update();
    }

    void befriend(Player sender, Player recipient) {
        between("befriend", sender, recipient).update();
    }

    /** Ends a friendship or a request, whoever made it. */
    void part(Player one, Player other) {
        between("part", one, other).update();
    }

    void block(Player player, Player other) {
        between("block", player, other).update();
    }

    void unblock(Player player, Player other) {
        between("unblock", player, other).update();
    }

    /** The names behind the requests that the recipient has not been told of, which now count as told. */
    List<String> takeUntold(Player recipient) {
        return recipient
                .in(sql.named("take-untold"))
                .query((row, number) -> row.getString("name"))
                .list();
    }

    void markUntold(Player recipient) {
        recipient.in(sql.named("mark-untold")).update();
    }

    void removeAll(Player player) {
        player.in(sql.named("remove-all")).update();
    }

    @Sweep
    void expireRequests() {
        sql.named("sweep")
                .param("seconds", settings.requestLifetime().toSeconds())
                .update();
    }

    private JdbcClient.StatementSpec between(String statement, Player player, Player other) {
        return player.in(sql.named(statement)).param("other", other.id());
    }

    private static List<EntityId> ids(List<Player> players) {
        return players.stream().map(player -> new EntityId(player.id())).toList();
    }
}
