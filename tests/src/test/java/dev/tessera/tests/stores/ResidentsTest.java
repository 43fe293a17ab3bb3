package dev.tessera.tests.stores;

import static dev.tessera.tests.harness.Patience.throughOutages;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import com.google.protobuf.ByteString;
import dev.tessera.client.DisconnectedException;
import dev.tessera.client.Entity;
import dev.tessera.game.EntityId;
import dev.tessera.game.Point;
import dev.tessera.infra.cluster.Service;
import dev.tessera.protocol.state.LiveState;
import dev.tessera.store.resident.Residents;
import dev.tessera.store.resident.StoredCharacter;
import dev.tessera.tests.harness.GameMaster;
import dev.tessera.tests.harness.TestPlayer;
import dev.tessera.tests.harness.TestService;
import dev.tessera.tests.harness.Wildwood;
import dev.tessera.world.WorldService;
import dev.tessera.world.resident.Admissions;
import dev.tessera.world.resident.Repair;
import dev.tessera.world.resident.Repairs;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import javax.sql.DataSource;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.data.redis.core.RedisCallback;
import org.springframework.data.redis.core.types.Expiration;
import tools.jackson.databind.JsonNode;

/** Characters leave Redis by eviction, purge and wipe, and come back from the archive. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@Tag("apart")
@Tag("slow")
class ResidentsTest {
    /** As a later version might add. It also keeps its character from being evicted. */
    private static final String UNKNOWN_FIELD = "x:later";

    private RedisServers redis;
    private Stage stage;
    private StoreClient store;

    @BeforeAll
    void start(@TempDir Path folder) {
        redis = new RedisServers(folder.resolve("redis"));
        stage = Stage.small(
                folder.resolve("cluster"),
                redis.startSingle(),
                Map.of(
                        "TESSERA_WORLD_EVICT_AFTER", "1s",
                        "TESSERA_LOGIN_PURGE_AFTER", "1s",
                        "TESSERA_LOGIN_SWEEP_INTERVAL", "1s"));
        store = stage.store;
    }

    @AfterEach
    void leave() {
        stage.dismissPlayers();
    }

    @AfterAll
    void stop() {
        try {
            stage.close();
        } finally {
            redis.close();
        }
    }

    @Test
    void anEvictedCharacterComesBackWithGoldItemsMapAndPosition() {
        TestPlayer al = stage.enter(20);
        Entity vendor = al.player().view().others("vendor").get(0);
        Wildwood.walkNear(al, vendor.position());
        al.request("buy", Map.of("vendor", vendor.id(), "count", 1));
        Wildwood.takePortal(al);
        al.walkTo(al.position().x() + 1, al.position().y());
        Point last = al.position();

        evict(al);
        assertThat(store.redis().keys("*:" + al.id())).isEmpty();
        TestPlayer back = stage.enterAgain(al);

        assertThat(back.map()).isEqualTo("cavern");
        assertThat(back.position()).isEqualTo(last);
        assertThat(back.gold()).isEqualTo(15);
        assertThat(back.count("potion")).isEqualTo(4);
    }

    @Test
    void grantsAmidEvictionsAreAllThereAtTheNextLogin() {
        TestPlayer al = stage.enter(0);
        GameMaster master = GameMaster.of(stage.cluster);
        AtomicInteger grants = new AtomicInteger();
        AtomicInteger whileEvicted = new AtomicInteger();
        stage.leave(al);

        throughOutages("grants have met evictions")
                .ignoreNoExceptions()
                .pollInterval(Duration.ofMillis(330))
                .until(() -> {
                    whileEvicted.addAndGet(store.holds(al.id().value()) ? 0 : 1);
                    master.grantGold(al.id(), 1);
                    grants.incrementAndGet();
                    return whileEvicted.get() == 2;
                });

        assertThat(stage.enterAgain(al).gold()).isEqualTo(grants.get());
        stage.books.awaitBalanced();
    }

    @Test
    void aPurgedCharacterLeavesForGoodAndTheLedgerStillAddsUp() {
        TestPlayer resident = stage.enter(7);
        TestPlayer evicted = stage.enter(7);
        pin(resident);
        stage.leave(resident);
        evict(evicted);

        List.of(resident, evicted).forEach(player -> player.account().deleteCharacter(player.character()));

        for (TestPlayer player : List.of(resident, evicted)) {
            long id = player.id().value();
            stage.books.awaitPurged(id);
            assertThatExceptionOfType(NoSuchElementException.class)
                    .isThrownBy(
                            () -> stage.cluster.bean("world", Admissions.class).admit(1, id, player.name()));
            assertThat(inspect(player).isAbsent()).isTrue();
            assertThat(store.hashes().values(store.keys.names())).doesNotContain(player.name());
            assertThat(stage.books
                            .jdbc()
                            .sql(
                                    "select amount from world.ledger_leg where holder = ? and asset = 'gold' order by generation, sequence")
                            .param(id)
                            .query(Long.class)
                            .list())
                    .containsExactly(7L, -7L);
            assertThat(stage.books.number("select sum(abs(amount)) from world.holding where holder = ?", id))
                    .isZero();
            assertThat(stage.books.number("select count(resting_state) from world.holder where id = ?", id))
                    .isZero();
        }
        stage.books.awaitBalanced();
    }

    @Test
    void aWipedRealmIsRebuiltUnderItsPlayers() {
        TestPlayer al = stage.enter(10);
        TestPlayer bo = stage.enter(0);
        Set<EntityId> seen = new HashSet<>();
        for (int wipe = 1; wipe <= 2; wipe++) {
            Stage.giveWhenPossible(al, bo);
            stage.books.awaitBalanced();
            EntityId vendor = al.player().view().others("vendor").get(0).id();
            al.player().view().others().stream()
                    .filter(entity -> !entity.id().equals(bo.id()))
                    .map(Entity::id)
                    .forEach(seen::add);

            redis.primary().call("FLUSHALL");

            throughOutages("the world is back")
                    .until(() ->
                            !al.player().view().others("vendor").get(0).id().equals(vendor));
            assertThat(al.player().view().others()).extracting(Entity::id).doesNotContainAnyElementsOf(seen);
            assertThat(al.gold()).isEqualTo(10 - wipe);
            assertThat(bo.gold()).isEqualTo(wipe);
        }
        Stage.giveWhenPossible(al, bo);
        stage.books.awaitBalanced();
        Stage.assertStillConnected(al, bo);
        assertThat(List.of(al.count("potion"), bo.count("potion"))).containsOnly(3L);
    }

    @Test
    void anOrderThatRedisLostIsDeliveredAgainUnaskedAndNoneIsDeliveredTwice() {
        TestPlayer al = stage.enter(0);
        GameMaster shop = GameMaster.of(stage.cluster).withKey("shop", Map.of());
        Map<String, ?> archived =
                Map.of("id", "archived", "character", al.id().toString(), "currencies", Map.of("gold", 100));
        Map<String, ?> lost = Map.of("id", "lost", "character", al.id().toString(), "currencies", Map.of("gold", 7));
        shop.post("/orders", archived).is(200);
        stage.books.awaitBalanced();
        long generation = store.status().generation();

        // Without this command the outbox cannot be read, so nothing more reaches Kafka.
        assertThat(redis.primary().call("ACL", "SETUSER", "default", "-xrange")).isEqualTo("OK");
        try {
            assertThat(shop.post("/orders", lost).is(200).text("state")).isEqualTo("delivered");
            assertThat(store.goldOf(al.id().value())).isEqualTo(107);
            redis.primary().call("FLUSHALL");
        } finally {
            redis.primary().call("ACL", "SETUSER", "default", "+xrange");
        }

        throughOutages("the order is delivered again")
                .until(() -> stage.books.number("select count(*) from world.paid_order where due_at is not null") == 0);
        assertThat(stage.books.number("select generation from world.ledger_commit where source = 'world/order/lost'"))
                .isGreaterThan(generation);

        // As after a restore of this table alone, a day later.
        store.redis().delete(store.redis().keys("*outcome:world/order/*"));
        stage.books
                .jdbc()
                .sql("update world.lasting_commit set created_at = now() - interval '1 day'")
                .update();
        stage.books.jdbc().sql("update world.paid_order set state = 'pending'").update();
        List.of(archived, lost).forEach(order -> shop.post("/orders", order).is(200));
        stage.books.awaitBalanced();
        throughOutages("the player has both, once").until(() -> al.gold() == 107);
    }

    @Test
    @Order(Integer.MAX_VALUE)
    void anotherWorldFinishesAMailingWhoseLetterWasOnItsWayAndNobodyGetsItTwice() throws SQLException {
        List<TestPlayer> players = List.of(stage.enter(0), stage.enter(0));
        GameMaster master = GameMaster.of(stage.cluster);
        JsonNode draft = master.post(
                        "/mailings",
                        Map.of(
                                "reason",
                                "an outage",
                                "subject",
                                "Sorry",
                                "everyone",
                                true,
                                "currencies",
                                Map.of("gold", 4)))
                .is(201)
                .json();
        String mailing = "/mailings/" + draft.get("id").stringValue();
        try (Connection blocker = stage.cluster.bean("social", DataSource.class).getConnection();
                Statement statement = blocker.createStatement()) {
            blocker.setAutoCommit(false);
            statement.execute("lock table system_letters in exclusive mode");
            master.post(mailing + "/send", "").is(202);
            throughOutages("social has the first letter")
                    .until(() -> stage.books.number(
                                    "select count(*) from pg_locks where not granted and relation = 'social.system_letters'::regclass")
                            > 0);
            stage.cluster.member("world").stop();
            blocker.rollback();
        }

        Map<String, String> settings = new HashMap<>(stage.storeSettings);
        settings.put("TESSERA_CLUSTER_SECRET", stage.cluster.data().secret("cluster-secret"));
        settings.put(
                "TESSERA_LOGIN_ADDRESS",
                stage.cluster.replicas(Service.LOGIN).get(0).grpcAddress());
        settings.put(
                "TESSERA_SOCIAL_ADDRESS",
                stage.cluster.replicas(Service.SOCIAL).get(0).grpcAddress());
        try (TestService world = TestService.start(WorldService.class, "world", settings)) {
            GameMaster again = new GameMaster(world.httpUrl(), master.token());
            throughOutages("the mailing is done")
                    .until(() -> again.get(mailing).text("state").equals("done"));
            stage.books.awaitBalanced();

            assertThat(again.get(mailing).json().get("sent")).isEqualTo(draft.get("recipients"));
            assertThat(
                            stage.books.number(
                                    "select sum(amount) from world.ledger_leg natural join world.ledger_commit where reason = 'gm-mail'"))
                    .isEqualTo(draft.at("/totals/gold").asLong());
            assertThat(players)
                    .allSatisfy(player -> assertThat(player.request("mail.list").findValuesAsString("subject"))
                            .containsExactly("Sorry"));
        }
    }

    @Test
    void aDamagedHolderIsSetAsideAndPutBackWithItsUnknownFields() {
        TestPlayer al = stage.enter(9);
        String key = pin(al);
        assertThat(repair(al).outcome()).isEqualTo(Repair.Outcome.IN_WORLD);
        stage.leave(al);
        assertThat(repair(al).outcome()).isEqualTo(Repair.Outcome.SOUND);
        store.hashes().put(key, "a:gold", "lots");
        assertRefused(al);

        Repair repair = repair(al);

        assertThat(repair.outcome()).isEqualTo(Repair.Outcome.REPAIRED);
        assertThat(repair.findings()).anyMatch(finding -> finding.contains("a:gold"));
        store.redis().restore("set-aside", setAside(repair, "holder_dump"), Expiration.seconds(60));
        assertThat(store.hashes().get("set-aside", "a:gold")).isEqualTo("lots");
        assertThat(store.hashes().get(key, UNKNOWN_FIELD)).isEqualTo("kept");
        assertThat(stage.enterAgain(al).gold()).isEqualTo(9);
    }

    @Test
    void aLiveStateThatOnlyTheGameCanTellIsDamagedIsPutBackToo() throws Exception {
        TestPlayer al = stage.enter(0);
        pin(al);
        Point last = al.position();
        stage.leave(al);
        ByteString damaged = LiveState.parseFrom(inspect(al).restingState()).toBuilder()
                .putRecords("health", ByteString.copyFromUtf8("{"))
                .build()
                .toByteString();
        setState(al, damaged);
        assertRefused(al);

        assertThat(setAside(repair(al), "resting_state")).isEqualTo(damaged.toByteArray());

        assertThat(stage.enterAgain(al).position()).isEqualTo(last);
    }

    @Test
    void aNewerFormatIsNeitherRepairedNorEvicted() {
        TestPlayer newHolder = stage.enter(0);
        TestPlayer newState = stage.enter(0);
        List<TestPlayer> both = List.of(newHolder, newState);
        both.forEach(this::pin);
        both.forEach(stage::leave);
        store.hashes().put(store.keys.holder(newHolder.id().value()), "f", "2");
        setState(newState, LiveState.newBuilder().setFormat(2).build().toByteString());
        both.forEach(
                player -> store.hashes().delete(store.keys.holder(player.id().value()), UNKNOWN_FIELD));
        List<StoredCharacter> before = both.stream().map(this::inspect).toList();

        assertThat(both).extracting(player -> repair(player).outcome()).containsOnly(Repair.Outcome.NEWER_FORMAT);
        // Whoever left later has gone, so the evictor has passed these two.
        evict(stage.enter(0));

        assertThat(both.stream().map(this::inspect).toList())
                .usingRecursiveFieldByFieldElementComparatorOnFields("admitted", "dump", "restingState")
                .isEqualTo(before);
        store.hashes().put(store.keys.holder(newHolder.id().value()), "f", "1");
        assertThat(stage.enterAgain(newHolder).count("potion"))
                .as("for a version that can read it")
                .isEqualTo(3);
    }

    private void evict(TestPlayer player) {
        stage.leave(player);
        throughOutages("the character is evicted")
                .until(() -> !store.holds(player.id().value()));
    }

    private String pin(TestPlayer player) {
        String key = store.keys.holder(player.id().value());
        store.hashes().put(key, UNKNOWN_FIELD, "kept");
        return key;
    }

    private void assertRefused(TestPlayer player) {
        assertThatExceptionOfType(DisconnectedException.class)
                .isThrownBy(() -> stage.enterAgain(player))
                .matches(goodbye -> goodbye.code().equals("damaged_record"));
        stage.leave(player);
    }

    private void setState(TestPlayer player, ByteString state) {
        byte[] key = store.keys.player(player.id().value()).getBytes(StandardCharsets.UTF_8);
        store.redis().execute((RedisCallback<Boolean>) connection ->
                connection.hashCommands().hSet(key, "state".getBytes(StandardCharsets.UTF_8), state.toByteArray()));
    }

    private StoredCharacter inspect(TestPlayer player) {
        return store.bean(Residents.class).inspect(1, player.id().value());
    }

    private Repair repair(TestPlayer player) {
        return throughOutages("a repair has an outcome")
                .until(
                        () -> stage.cluster
                                .bean("world", Repairs.class)
                                .repair(1, player.id().value()),
                        repair -> repair.outcome() != Repair.Outcome.TRY_AGAIN);
    }

    private byte[] setAside(Repair repair, String column) {
        return (byte[]) stage.books
                .jdbc()
                .sql("select * from world.damaged_record where id = ?")
                .param(repair.setAsideAs().orElseThrow())
                .query()
                .singleRow()
                .get(column);
    }
}
