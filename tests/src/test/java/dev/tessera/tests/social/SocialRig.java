package dev.tessera.tests.social;

import static dev.tessera.tests.harness.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.economy.Economy;
import dev.tessera.events.Topic;
import dev.tessera.infra.faults.FaultyLink;
import dev.tessera.node.rpc.Peers;
import dev.tessera.protocol.catalogue.Board;
import dev.tessera.protocol.catalogue.Catalogue;
import dev.tessera.protocol.catalogue.ItemRule;
import dev.tessera.protocol.catalogue.Queue;
import dev.tessera.protocol.events.ClusterEvent;
import dev.tessera.protocol.social.SocialAdminGrpc;
import dev.tessera.protocol.state.Commit;
import dev.tessera.protocol.state.CommitResult;
import dev.tessera.protocol.state.Deed;
import dev.tessera.protocol.state.Holder;
import dev.tessera.social.SocialService;
import dev.tessera.store.catalogue.Catalogues;
import dev.tessera.store.holder.HolderCache;
import dev.tessera.store.leader.Term;
import dev.tessera.store.outbox.Outbox;
import dev.tessera.store.realm.RealmRecords;
import dev.tessera.store.redis.Keys;
import dev.tessera.tests.events.TestBus;
import dev.tessera.tests.harness.TestService;
import dev.tessera.tests.login.TestLogin;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.redisson.api.RMap;
import org.redisson.api.RedissonClient;
import org.redisson.client.codec.ByteArrayCodec;
import org.redisson.client.codec.StringCodec;
import org.redisson.codec.CompositeCodec;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.util.function.SingletonSupplier;

/**
 * Login and social on real stores. The test plays the gateway; and the zones and world, by saying who is in the world,
 * what the game has, and when the journal reaches Kafka.
 */
final class SocialRig {
    static final int MAX_FRIENDS = 3;
    static final int MAX_REQUESTS = 5;
    static final int MAX_GROUP = 3;
    static final int BANK_SLOTS = 3;
    static final int MAX_LETTERS = 12;

    /** No other test's keys in the shared Redis are in this realm. */
    static final int REALM = 4090;

    static final Board WEEKLY = Board.newBuilder()
            .setKeeps(Board.Keeps.SUM)
            .setPeriod("WEEKS")
            .setTimeZone("UTC")
            .build();
    static final Catalogue CATALOGUE = Catalogue.newBuilder()
            .addCurrencies("gold")
            .putItems("potion", ItemRule.newBuilder().setLimit(20).setStack(5).build())
            .putItems(
                    "medal",
                    ItemRule.newBuilder()
                            .setLimit(20)
                            .setStack(20)
                            .setBound(true)
                            .build())
            .putItems(
                    "sword",
                    ItemRule.newBuilder()
                            .setLimit(20)
                            .setStack(1)
                            .setUniqueData("{\"damage\":5}")
                            .build())
            .putContainers("bag", 3)
            .putBoards("kills", WEEKLY)
            .putBoards("best", Board.getDefaultInstance())
            .putBoards("race", Board.newBuilder().setKeeps(Board.Keeps.LOWEST).build())
            .putQueues("duel", queue(2, 1).build())
            .putQueues("pairs", queue(2, 2).build())
            .putQueues("quiz", queue(2, 1).clearMap().setRoom("buzzer").build())
            .putQueues("rush", queue(2, 1).build())
            .putQueues(
                    "ranked", queue(2, 1).setFirstWindow(100).setWindowGrowth(1).build())
            .addAllKeptRecords(List.of("social.inGuild", "social.contacts"))
            .addAllHandledMessages(List.of("social.foundGuild", "social.sendMail", "social.placed", "social.inParty"))
            .build();

    private static final SingletonSupplier<SocialRig> SHARED = SingletonSupplier.of(SocialRig::new);

    final TestLogin login = TestLogin.shared();
    final FaultyLink linkToLogin =
            FaultyLink.to(URI.create("//" + login.service().grpcAddress()).getPort());
    final TestService social;
    private final TestBus bus = login.newBus();
    final List<ClusterEvent> deliveries = bus.record(Topic.DELIVERIES);
    private final Map<String, String> environment = new HashMap<>(login.environment());
    private long relayed;

    private SocialRig() {
        login.database()
                .sql("INSERT INTO realms VALUES (?, 'Social')")
                .param(REALM)
                .update();
        environment.put("TESSERA_LOGIN_ADDRESS", "127.0.0.1:" + linkToLogin.port());
        Map.of(
                        "MAX_FRIENDS",
                        MAX_FRIENDS,
                        "MAX_BLOCKED",
                        2,
                        "MAX_REQUESTS",
                        MAX_REQUESTS,
                        "MAX_PARTY",
                        MAX_GROUP,
                        "MAX_GUILD",
                        MAX_GROUP,
                        "BANK_SLOTS",
                        BANK_SLOTS,
                        "MAX_LETTERS",
                        MAX_LETTERS,
                        "CHAT_INTERVAL",
                        "1h",
                        "MAIL_INTERVAL",
                        "1h",
                        "FILTER",
                        wordList())
                .forEach((name, value) -> environment.put("TESSERA_SOCIAL_" + name, value.toString()));
        social = startReplica();
        RealmRecords realms = social.bean(RealmRecords.class);
        Term term = new Term("rig");
        realms.takeOver(term, REALM);
        realms.open(term, realms.status(REALM), 1, 0);
        RMap<String, byte[]> limits = social.bean(RedissonClient.class)
                .getMap(new Keys(REALM).limits(), new CompositeCodec(StringCodec.INSTANCE, ByteArrayCodec.INSTANCE));
        Catalogues.fields(CATALOGUE)
                .forEach((name, value) -> limits.put(
                        name,
                        value instanceof Catalogue whole
                                ? whole.toByteArray()
                                : value.toString().getBytes(StandardCharsets.UTF_8)));
    }

    /** Started once for all tests. */
    static SocialRig shared() {
        return SHARED.obtain();
    }

    TestService startReplica() {
        return TestService.start(SocialService.class, "social", environment);
    }

    /** Waits until social has handled the arrival, so that no test races with it by accident. */
    Member online() {
        Member member = new Member(this);
        member.setOnline(true);
        return member;
    }

    Member offline() {
        return new Member(this);
    }

    JdbcClient database() {
        return bean(JdbcClient.class);
    }

    <T> T bean(Class<T> type) {
        return social.bean(type);
    }

    SocialAdminGrpc.SocialAdminBlockingStub admin() {
        return SocialAdminGrpc.newBlockingStub(social.bean(Peers.class).channel(social.grpcAddress()));
    }

    /** Ages everything that expires. */
    void letPass(String time) {
        Map.of(
                        "friend_requests",
                        "sent_at",
                        "reply_windows",
                        "used_at",
                        "letters",
                        "expires_at",
                        "messages",
                        "at",
                        "guild_offers",
                        "at",
                        "party_invitations",
                        "ends_at",
                        "party_members",
                        "away_since",
                        "leftovers",
                        "due",
                        "rate_limits",
                        "rested")
                .forEach((table, column) -> database()
                        .sql("UPDATE %s SET %s = %2$s - ?::interval".formatted(table, column))
                        .param(time)
                        .update());
        TestLogin.runScheduledJobs(social);
    }

    void publish(ClusterEvent.Builder event) {
        bus.bus()
                .publishAndWait(List.of(
                        event.setRealm(REALM).setAt(System.currentTimeMillis()).build()));
    }

    /** As a cell or a game master would. */
    void commit(Commit.Builder commit) {
        commit.setKey("rig/" + UUID.randomUUID()).setReason("rig");
        assertThat(social.bean(Economy.class).move(REALM, commit).join().getStatus())
                .isEqualTo(CommitResult.Status.APPLIED);
    }

    Holder holder(long id) {
        return social.bean(HolderCache.class).reload(REALM, id).join();
    }

    /** Sends the new deeds to Kafka, each of them twice, and waits until social has had them. */
    void relay() {
        List<ClusterEvent> entries = social.bean(Outbox.class).after(REALM, 1, relayed, 100_000);
        List<ClusterEvent> deeds = entries.stream()
                .filter(entry -> entry.getJournalEntry().getCommitted().getDeedsCount() > 0)
                .map(entry -> entry.toBuilder()
                        .setCommitted(entry.getJournalEntry().getCommitted())
                        .build())
                .toList();
        relayed += entries.size();
        bus.bus().publishAndWait(deeds);
        bus.bus().publishAndWait(deeds);
        // An empty deed that is no score is handled after all that came before it.
        String last = "rig/" + UUID.randomUUID();
        publish(ClusterEvent.newBuilder()
                .setCommitted(Commit.newBuilder().setKey(last).addDeeds(Deed.getDefaultInstance())));
        await().until(() -> database()
                        .sql("SELECT count(*) FROM deeds WHERE key = ?")
                        .param(last)
                        .query(Integer.class)
                        .single()
                == 1);
    }

    private static Queue.Builder queue(int teams, int size) {
        return Queue.newBuilder()
                .setTeams(teams)
                .setTeamSize(size)
                .setMap("pit")
                .addAllMarkers(List.of("west", "east"))
                .setFirstWindow(1000)
                .setWidestWindow(1000)
                .setAcceptMillis(60_000)
                .setRejoinMillis(60_000)
                .setLongestMillis(600_000);
    }

    private static Path wordList() {
        try {
            Path file = Files.createTempFile("tessera-words-", ".txt");
            file.toFile().deleteOnExit();
            return Files.writeString(file, "darn\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
