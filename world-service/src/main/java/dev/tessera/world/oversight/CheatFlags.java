package dev.tessera.world.oversight;

import dev.tessera.events.EventBus;
import dev.tessera.events.Topic;
import dev.tessera.node.http.Page;
import dev.tessera.node.http.Paging;
import dev.tessera.node.http.Problem;
import dev.tessera.node.sql.Statements;
import dev.tessera.protocol.events.ClusterEvent;
import dev.tessera.protocol.events.PlayerFlagged;
import dev.tessera.store.cell.CellEdits;
import dev.tessera.store.leader.Term;
import dev.tessera.world.leader.Duty;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.Optional;
import java.util.stream.Collectors;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The game's suspicions, gathered into one open flag for each player and reason. Blocking; thread-safe. */
@Component
public final class CheatFlags implements Duty {
    /** {@code detail} and {@code map} are the latest. {@code name} is empty for a character that Redis does not hold. */
    public record CheatFlag(
            String id,
            String realm,
            String player,
            String name,
            String reason,
            String detail,
            String map,
            long count,
            Instant firstAt,
            Instant lastAt,
            String resolvedBy,
            String resolution) {}

    private static final Statements SQL = new Statements(CheatFlags.class);

    private final JdbcClient jdbc;
    private final CellEdits cells;

    CheatFlags(JdbcClient jdbc, CellEdits cells, EventBus events) {
        this.jdbc = jdbc;
        this.cells = cells;
        events.share(Topic.FLAGS, "world-flags", batch -> batch.forEach(this::add));
    }

    /**
     * @param realms empty for all
     * @param player 0 for any
     */
    public Page<CheatFlag> list(Collection<Integer> realms, boolean resolved, long player, Paging paging) {
        return paging.page(
                jdbc.sql(SQL.get("list"))
                        .param(
                                "realms",
                                realms.stream().map(String::valueOf).collect(Collectors.joining(",", "{", "}")))
                        .param("resolved", resolved)
                        .param("player", player)
                        .param("before", paging.afterNumber(Long.MAX_VALUE))
                        .param("most", paging.fetch())
                        .query(this::read)
                        .list(),
                CheatFlag::id);
    }

    public CheatFlag find(String id) {
        return Optional.of(id)
                .filter(digits -> digits.matches("[0-9]{1,18}"))
                .flatMap(digits -> jdbc.sql(SQL.get("find"))
                        .param(Long.parseLong(digits))
                        .query(this::read)
                        .optional())
                .orElseThrow(() -> new Problem(HttpStatus.NOT_FOUND, "unknown_flag", "No flag has that id."));
    }

    public CheatFlag resolve(CheatFlag flag, String by, String resolution) {
        jdbc.sql(SQL.get("resolve"))
                .params(by, resolution, Long.parseLong(flag.id()))
                .update();
        return find(flag.id());
    }

    @Override
    public void round(Term term) {
        jdbc.sql(SQL.get("sweep")).update();
    }

    @Override
    public Duration interval() {
        return Duration.ofMinutes(1);
    }

    private void add(ClusterEvent event) {
        PlayerFlagged flag = event.getPlayerFlagged();
        jdbc.sql(SQL.get("add"))
                .param("realm", event.getRealm())
                .param("player", flag.getCharacter())
                .param("reason", flag.getReason())
                .param("detail", flag.getDetail().replace('\0', '?'))
                .param("map", flag.getMap())
                .param("at", Timestamp.from(Instant.ofEpochMilli(event.getAt())))
                .update();
    }

    private CheatFlag read(ResultSet row, int number) throws SQLException {
        return new CheatFlag(
                row.getString("id"),
                row.getString("realm"),
                row.getString("player"),
                cells.locate(row.getInt("realm"), row.getLong("player"))
                        .map(CellEdits.Located::name)
                        .orElse(""),
                row.getString("reason"),
                row.getString("detail"),
                row.getString("map"),
                row.getLong("count"),
                row.getTimestamp("first_at").toInstant(),
                row.getTimestamp("last_at").toInstant(),
                row.getString("resolved_by"),
                row.getString("resolution"));
    }
}
