package dev.tessera.tests.stored;

import static dev.tessera.tests.harness.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tessera.client.Account;
import dev.tessera.client.GameCharacter;
import dev.tessera.client.TesseraClient;
import dev.tessera.infra.cluster.Service;
import dev.tessera.protocol.Ids;
import dev.tessera.tests.harness.Cleanup;
import dev.tessera.tests.harness.GameMaster;
import dev.tessera.tests.harness.TestCluster;
import dev.tessera.tests.harness.TestPlayer;
import dev.tessera.tests.harness.TestStores;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import tools.jackson.databind.JsonNode;

/** Today's services start on each data set, answer as the version that wrote it did, and go on from there. */
@Tag("apart")
@Tag("slow")
class StoredDataTest {
    private static final Map<String, String> REASON = Map.of("reason", "a test");

    private final Cleanup cleanup = new Cleanup();
    private final Map<String, TestPlayer> players = new HashMap<>();
    private DataSet set;
    private TestCluster servers;
    private GameMaster gm;

    /** The steps run in order, those that change nothing first. */
    @TestFactory
    Stream<DynamicContainer> eachDataSetOpensWhole() {
        assertThat(DataSet.all()).isNotEmpty();
        return DataSet.all().stream()
                .map(each -> DynamicContainer.dynamicContainer(
                        each.toString(),
                        Stream.of(
                                        DynamicTest.dynamicTest("the services start", () -> open(each)),
                                        DynamicTest.dynamicTest(
                                                "game masters get the same answers", this::askAsGameMaster),
                                        DynamicTest.dynamicTest("players get the same answers", this::askAsPlayers),
                                        DynamicTest.dynamicTest("credentials and sanctions hold", this::checkAccess),
                                        DynamicTest.dynamicTest(
                                                "what applied once does not again", this::checkPaidOnce),
                                        DynamicTest.dynamicTest("escrows give up their goods", this::checkEscrows),
                                        DynamicTest.dynamicTest("work that waited gets done", this::checkWaitingWork),
                                        DynamicTest.dynamicTest("play goes on", this::checkPlay),
                                        DynamicTest.dynamicTest("the books add up", this::checkBooks))
                                .onClose(cleanup::close)));
    }

    private void open(DataSet next) throws IOException {
        set = next;
        players.clear();
        TestStores stores = TestStores.start();
        cleanup.add(stores::close);
        Map<String, String> settings = stores.environment();
        set.postgres().loadInto(settings);
        set.redis().loadInto(settings);
        // Redis's times stay as they were written.
        settings.put("TESSERA_WORLD_EVICT_AFTER", "36500d");
        Path game = unpackGame();
        servers = TestCluster.start(
                plan -> plan.game(game).replicas(Service.ZONE, 1).settings(settings));
        cleanup.add(servers::close);
        gm = new GameMaster(servers.cluster().replicas(Service.WORLD).get(0).httpUrl(), set.fact("admin key"));
    }

    private void askAsGameMaster() {
        compare(true, reading -> gm.get(reading.question()).json());
    }

    private void askAsPlayers() {
        // The party's leader comes first, and so stays its leader.
        Stream.of("Granite", "Basalt", Season.QUARTZ, "Slate").forEach(this::player);
        compare(false, reading -> player(reading.player()).request(reading.question(), reading.args()));
        assertThat(player("Granite").request("wallet.get").get("uniques").findValues("expiresAt"))
                .as("the charm")
                .anyMatch(time -> time.longValue() > 0);
    }

    private void checkAccess() {
        assertThat(client().restore(set.fact("Basalt refresh token")).characters())
                .map(GameCharacter::name)
                .containsExactly("Basalt");
        assertThatThrownBy(() -> client().signInAsGuest(set.fact("Pumice key"))).hasMessageContaining("banned");
        assertThat(new GameMaster(gm.url(), set.fact("warden token")).name()).isEqualTo("warden");
        gm.signedIn("warden", Season.PASSWORD).get("/realms/3").isProblem(403, "wrong_realm");
        gm.get("/players/" + set.fact("Dust")).isProblem(404, "unknown_player");
        assertThat(gm.get("/maintenance").json().findValuesAsString("message")).containsExactly("Testers only.");
        assertThat(gm.get("/realms/3").json().get("capacity").intValue()).isEqualTo(50);

        TestPlayer quartz = player(Season.QUARTZ);
        assertThatThrownBy(() -> quartz.request("chat.realm", Map.of("text", "Hello")))
                .hasMessageContaining("muted");
        assertThatThrownBy(() -> quartz.request("donate")).hasMessageContaining("frozen");
        assertThatThrownBy(() -> quartz.request("fumble")).hasMessageContaining("switched_off");
        quartz.awaitSeeing(player("Granite").id());
        assertThatThrownBy(() -> quartz.request("trade.open", Map.of("partner", set.fact("Granite"))))
                .hasMessageContaining("blocked");
    }

    private void checkPaidOnce() {
        List<Long> before = List.of(gold("Granite"), gold("Basalt"));
        gm.post("/players/" + set.fact("Granite") + "/grants", Season.GRANT, "Idempotency-Key", "grant-1")
                .is(200);
        gm.post("/orders", Season.order(set.fact("Basalt"))).is(200);
        gm.post("/commits/" + set.fact("undone commit") + "/undo", REASON).isProblem(409, "already_undone");
        assertThat(List.of(gold("Granite"), gold("Basalt"))).isEqualTo(before);

        gm.post("/orders/order-1/refund", REASON);
        await().until(() -> gold("Basalt"), now -> now == before.get(1) - 500);
    }

    private void checkEscrows() {
        List<Long> before = List.of(gold("Granite"), gold("Basalt"));
        JsonNode claimed = player("Basalt").request("mail.claim", Map.of("id", set.fact("letter")));
        player("Granite").request("guild.withdraw", Map.of("currencies", Map.of("gold", 15)));
        assertThat(claimed.at("/goods/uniques/0/data/damage").intValue()).isEqualTo(3);
        assertThat(List.of(gold("Granite"), gold("Basalt"))).containsExactly(before.get(0) + 15, before.get(1) + 7);

        player("Granite").request("ask");
        JsonNode fund = player("Granite").awaitEvent("fund");
        assertThat(List.of(fund.get("gifts").intValue(), fund.get("gold").intValue()))
                .as("of both realms")
                .containsExactly(2, 20);
    }

    private void checkWaitingWork() {
        await().untilAsserted(() ->
                assertThat(gm.get("/queues").json().findValuesAsString("mode")).isEmpty());
        await().untilAsserted(() -> {
            TestPlayer marble = player("Marble");
            assertThat(marble.request("leaderboard.top", Map.of("board", "feats"))
                            .findValuesAsString("score"))
                    .containsExactly("11");
            assertThat(marble.request("mail.list").findValuesAsString("key")).containsExactly("laurels");
            assertThat(gm.list("/players/" + marble.id() + "/ledger?reason=gift"))
                    .hasSize(1);
            assertThat(player("Gneiss").request("recall").get("cheers").intValue())
                    .isEqualTo(1);
        });

        gm.post("/players/" + set.fact("Shale") + "/restore", REASON).is(200);
        enter("Shale", set.fact("Basalt key"));
        await().until(() -> gold("Shale"), now -> now == 103);
    }

    private void checkPlay() {
        Account twin = client().signInAsGuest(set.fact("Granite 2 key"));
        assertThat(twin.renameCharacter(twin.characters().get(0), "Gabbro").name())
                .isEqualTo("Gabbro");
        assertThatThrownBy(() -> twin.createCharacter("BASALT", "1")).hasMessageContaining("name_taken");

        try (TestPlayer newcomer = TestPlayer.enter(servers.url(), "1", "Tuff")) {
            await().until(newcomer::gold, now -> now == 100);
            assertThat(newcomer.id().value()).isGreaterThan(Long.parseLong(set.fact("Dust")));
            newcomer.request(
                    "mail.send", Map.of("name", "Granite", "subject", "Hello", "currencies", Map.of("gold", 1)));
            player("Granite")
                    .awaitEvent(
                            "mail.received",
                            letter -> letter.get("from").stringValue().equals("Tuff"));
        }

        assertThat(gm.post("/game/rollback", REASON).text("version")).isEqualTo(set.fact("first version"));
        await().until(() -> player("Granite").request("recall").get("edition").intValue() == 1);
    }

    private void checkBooks() {
        for (int realm : List.of(1, 3, Ids.ARENA_REALM)) {
            assertThat(gm.list("/ledger/check?realm=" + realm)).isEmpty();
        }
    }

    /** Cells load, and news of who is online travels, so an answer may take a moment to be the same. */
    private void compare(boolean ofGameMasters, Function<Reading, JsonNode> ask) {
        List<Reading> readings = set.readings().stream()
                .filter(reading -> reading.player().isEmpty() == ofGameMasters)
                .toList();
        assertThat(readings).isNotEmpty();
        await().atMost(Duration.ofSeconds(30))
                .untilAsserted(() -> assertThat(readings.stream()
                                .flatMap(reading -> reading.differencesFrom(ask.apply(reading)).stream())
                                .toList())
                        .isEmpty());
    }

    private long gold(String name) {
        return gm.player(set.fact(name)).at("/balances/gold").asLong(0);
    }

    private TestPlayer player(String name) {
        return players.computeIfAbsent(
                name, absent -> enter(name, name.equals("Granite") ? "" : set.fact(name + " key")));
    }

    /** @param guestKey empty for the account that has a password */
    private TestPlayer enter(String name, String guestKey) {
        TesseraClient client = client();
        Account account =
                guestKey.isEmpty() ? client.signIn("granite", Season.PASSWORD) : client.signInAsGuest(guestKey);
        GameCharacter character = account.characters().stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow();
        assertThat(character.id()).hasToString(set.fact(name));
        return TestPlayer.enter(client, account, character);
    }

    private TesseraClient client() {
        TesseraClient client = new TesseraClient(servers.url());
        cleanup.add(client::close);
        return client;
    }

    /** The one that the zones were started with, as it was compiled then. */
    private Path unpackGame() throws IOException {
        String hex = set.postgres().rows("world.game_version").stream()
                .filter(row -> row.get("id").stringValue().equals(set.fact("first version")))
                .findFirst()
                .orElseThrow()
                .get("zip")
                .stringValue();
        Path folder = cleanup.temporaryFolder();
        try (var zip =
                new ZipInputStream(new ByteArrayInputStream(HexFormat.of().parseHex(hex, 2, hex.length())))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                Path file = folder.resolve(entry.getName());
                Files.createDirectories(file.getParent());
                Files.copy(zip, file);
            }
        }
        return folder;
    }
}
