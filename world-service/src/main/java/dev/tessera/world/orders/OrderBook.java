package dev.tessera.world.orders;

import dev.tessera.node.http.Page;
import dev.tessera.node.http.Paging;
import dev.tessera.node.http.Problem;
import dev.tessera.node.sql.Statements;
import dev.tessera.world.value.Assets;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The table of orders. Blocking; thread-safe. */
@Component
public record OrderBook(JdbcClient jdbc) {
    private static final Statements SQL = new Statements(OrderBook.class);

    public Order get(String id) {
        return find(id).orElseThrow(() -> new Problem(HttpStatus.NOT_FOUND, "unknown_order", "No order has that id."));
    }

    /** Newest first. A character of 0, an empty state and no realms match all. */
    public Page<Order> list(long character, String state, List<Integer> realms, Paging paging) {
        List<Map.Entry<String, Order>> rows = jdbc.sql(SQL.get("list"))
                .param("character", character)
                .param("state", state)
                .param("realms", realms.toArray(Integer[]::new))
                .param("before", paging.afterNumber(Long.MAX_VALUE))
                .param("limit", paging.fetch())
                .query((row, index) -> Map.entry(row.getString("serial"), read(row, index)))
                .list();
        return paging.page(rows, Map.Entry::getKey).map(Map.Entry::getValue);
    }

    Optional<Order> find(String id) {
        return jdbc.sql(SQL.get("find")).param(id).query(OrderBook::read).optional();
    }

    void record(String id, long character, int realm, Map<String, Long> assets, String product) {
        jdbc.sql(SQL.get("record"))
                .params(id, character, realm, Assets.toJson(assets), product)
                .update();
    }

    /** Each comes due again, later each time, until it is finished. */
    List<Order> takeDue(int limit) {
        return jdbc.sql(SQL.get("take-due")).param(limit).query(OrderBook::read).list();
    }

    void delivered(String id, int realm, boolean archived) {
        jdbc.sql(SQL.get("delivered"))
                .param("id", id)
                .param("realm", realm)
                .param("archived", archived)
                .update();
    }

    void heldUp(String id, String problem) {
        jdbc.sql(SQL.get("held-up")).params(problem, id).update();
    }

    void beginRefund(String id, String reason) {
        jdbc.sql(SQL.get("begin-refund")).params(reason, id).update();
    }

    void refunded(String id, Map<String, Long> takenBack, Map<String, Long> shortfall) {
        jdbc.sql(SQL.get("refunded"))
                .params(Assets.toJson(takenBack), Assets.toJson(shortfall), id)
                .update();
    }

    private static Order read(ResultSet row, int index) throws SQLException {
        return new Order(
                row.getString("id"),
                row.getString("character"),
                row.getString("realm"),
                Assets.fromJson(row.getString("assets")),
                row.getString("product"),
                row.getString("state"),
                row.getString("problem"),
                row.getString("refund_reason"),
                Assets.fromJson(row.getString("taken_back")),
                Assets.fromJson(row.getString("shortfall")),
                row.getTimestamp("created_at").toInstant());
    }
}
