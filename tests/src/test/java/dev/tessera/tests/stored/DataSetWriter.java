package dev.tessera.tests.stored;

import static dev.tessera.tests.harness.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.infra.cluster.Cluster;
import dev.tessera.infra.cluster.ClusterPlan;
import dev.tessera.infra.cluster.Service;
import dev.tessera.infra.process.Member;
import dev.tessera.infra.process.Signal;
import dev.tessera.infra.process.StopStage;
import dev.tessera.protocol.Ids;
import dev.tessera.store.outbox.Outbox;
import dev.tessera.store.redis.Keys;
import dev.tessera.store.resident.Residents;
import dev.tessera.tests.harness.GameJar;
import dev.tessera.tests.harness.GameMaster;
import dev.tessera.tests.harness.TestPlayer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Writes the next data set. Its name is not that of a test, so it runs only when {@code -Dtest} names it. */
class DataSetWriter {
    /** A row of these lasts for moments, unless Redis is away. */
    private static final List<String> FLEETING = List.of("social.tidings", "world.expulsion");

    @Test
    void write(@TempDir Path game, @TempDir Path data) throws IOException {
        for (var file : Keepsakes.content(1).entrySet()) {
            Files.createDirectories(game.resolve(file.getKey()).getParent());
            Files.write(game.resolve(file.getKey()), file.getValue());
        }
        GameJar.write(Keepsakes.class, game);
        try (Cluster cluster = Cluster.prepare(new ClusterPlan(data).game(game).replicas(Service.ZONE, 1))) {
            cluster.start();
            GameMaster gm = GameMaster.of(cluster);
            Season season = new Season(cluster.url(), gm);
            season.play();
            List<Reading> readings = new ArrayList<>(steady(() -> askPlayers(season)));
            // The party's leader goes last, and so stays its leader.
            Stream.of(season.slate, season.quartz, season.basalt, season.granite)
                    .forEach(season::leave);
            repair(cluster, gm, season.slate);
            readings.addAll(steady(() -> askGameMaster(gm, season)));
            evict(cluster, season.slate);

            cluster.process("kafka").holdRestart();
            cluster.process("kafka").signal(Signal.KILL);
            season.leaveWorkUndone();
            StopStage.stopInOrder(
                    Stream.of(Service.values())
                            .flatMap(service -> cluster.replicas(service).stream())
                            .map(replica -> cluster.member(replica.name()))
                            .toList(),
                    Member::stopStage,
                    Member::stop);

            Map<String, String> stores = cluster.storeSettings();
            PostgresRows rows = PostgresRows.readFrom(stores);
            assertThat(PostgresRows.tables(JdbcClient.create(PostgresRows.dataSource(stores))))
                    .filteredOn(table -> rows.rows(table).isEmpty() && !table.equals(PostgresRows.LEFT_OUT))
                    .as("the tables that the season leaves empty")
                    .isSubsetOf(FLEETING);
            DataSet.next().create(rows, RedisKeys.readFrom(stores), readings, season.facts);
        }
    }

    private static List<Reading> askPlayers(Season season) {
        List<Reading> readings = new ArrayList<>();
        for (TestPlayer player : List.of(season.granite, season.basalt, season.quartz)) {
            Stream.of("recall", "wallet.get", "friends.list", "party.get", "guild.get", "mail.list", "match.modes")
                    .forEach(request -> readings.add(Reading.of(player, request, Map.of())));
        }
        Stream.of("guild.list", "guild.members", "guild.bank", "guild.log")
                .forEach(request -> readings.add(Reading.of(season.granite, request, Map.of())));
        Stream.of("guild", "realm", "whisper")
                .forEach(channel ->
                        readings.add(Reading.of(season.granite, "chat.history", Map.of("channel", channel))));
        readings.add(Reading.of(season.granite, "leaderboard.top", Map.of("board", "feats")));
        Stream.of("recall", "wallet.get", "match.modes", "room.list")
                .forEach(request -> readings.add(Reading.of(season.slate, request, Map.of())));
        readings.add(Reading.of(season.slate, "room.replay", Map.of("room", season.facts.get("room"))));
        return readings;
    }

    private static List<Reading> askGameMaster(GameMaster gm, Season season) {
        Map<String, String> facts = season.facts;
        List<String> routes = new ArrayList<>(List.of(
                "/realms/1",
                "/realms/2",
                "/players?realm=1",
                "/players?realm=1&deleted=true",
                "/ledger/totals",
                "/orders",
                "/mailings",
                "/mailings/1/letters",
                "/reports/1",
                "/flags",
                "/matches?over=true",
                "/rooms",
                "/switches",
                "/address-bans",
                "/staff",
                "/keys",
                // From a cursor on, since a start with another password for admin adds an entry.
                "/audit?limit=500&after=" + gm.get("/audit?limit=1").text("next"),
                "/game/versions",
                "/game/updates",
                "/maps/green/cells",
                "/entities/" + facts.get("cairn"),
                "/players/" + facts.get("Granite") + "/records/title/earlier",
                "/players/" + facts.get("Basalt") + "/sources"));
        for (String name : List.of("Granite", "Granite 2", Season.QUARTZ, "Pumice")) {
            Stream.of("", "/account", "/inventory", "/records", "/ledger")
                    .forEach(part -> routes.add("/players/" + facts.get(name) + part));
        }
        return routes.stream().map(route -> Reading.of(gm, route)).toList();
    }

    /** Once what was on its way has arrived, so that the answers are the same twice. */
    private static List<Reading> steady(Supplier<List<Reading>> ask) {
        AtomicReference<List<Reading>> last = new AtomicReference<>();
        return await().pollInterval(Duration.ofSeconds(2)).until(ask::get, next -> next.equals(last.getAndSet(next)));
    }

    private static void repair(Cluster cluster, GameMaster gm, TestPlayer player) {
        cluster.bean("world", StringRedisTemplate.class)
                .opsForHash()
                .put(new Keys(3).holder(player.id().value()), "a:gold", "much");
        gm.post("/players/" + player.id() + "/repair", Map.of()).is(200);
    }

    /** As after a week's rest, so that only the archive has it. */
    private static void evict(Cluster cluster, TestPlayer player) {
        Outbox outbox = cluster.bean("world", Outbox.class);
        await().until(() -> Stream.of(1, 3, Ids.ARENA_REALM).allMatch(realm -> outbox.size(realm) == 0));
        Residents residents = cluster.bean("world", Residents.class);
        assertThat(residents.evict(residents.inspect(3, player.id().value()), Instant.now()))
                .isTrue();
    }
}
