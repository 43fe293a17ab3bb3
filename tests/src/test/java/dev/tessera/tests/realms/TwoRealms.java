package dev.tessera.tests.realms;

import static dev.tessera.tests.harness.Patience.patiently;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.tessera.client.ApiException;
import dev.tessera.client.GameCharacter;
import dev.tessera.client.Player;
import dev.tessera.client.RefusedException;
import dev.tessera.game.Point;
import dev.tessera.infra.cluster.Cluster;
import dev.tessera.infra.stores.Stores;
import dev.tessera.tests.harness.GameJar;
import dev.tessera.tests.harness.GameMaster;
import dev.tessera.tests.harness.TestPlayer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Two realms of {@link Boroughs} that have been played in, and what must hold once the west has merged into the east.
 * Both have an Al and a guild named Oaks.
 */
final class TwoRealms implements AutoCloseable {
    final String west;
    final String east;
    final JdbcClient database;

    private final Cluster cluster;
    private final GameMaster gm;
    private final TestPlayer al;
    private final TestPlayer bo;
    private final TestPlayer eastAl;
    private final String order = UUID.randomUUID().toString();
    private final String mailing;
    private final GameCharacter deleted;
    private final Map<String, Long> totals;
    private final List<TestPlayer> players = new ArrayList<>();

    TwoRealms(Cluster cluster, String west, String east) {
        this.cluster = cluster;
        this.west = west;
        this.east = east;
        gm = GameMaster.of(cluster);
        database = databaseOf(cluster);
        eastAl = enter(east, "AL");
        al = enter(west, "Al");
        bo = enter(west, "Bo");
        deleted = bo.account().createCharacter("Cy", west);
        gm.grantGold(deleted.id(), 9);
        bo.account().deleteCharacter(deleted);

        al.request("friends.request", Map.of("name", "Bo"));
        bo.request("friends.accept", Map.of("name", "Al"));
        al.request("guild.create", Map.of("guild", "Oaks"));
        eastAl.request("guild.create", Map.of("guild", "oaks"));
        al.request("guild.invite", Map.of("name", "Bo"));
        bo.request("guild.accept", Map.of("guild", "Oaks"));
        al.request("guild.deposit", gold(20));
        al.request(
                "mail.send",
                Map.of(
                        "name",
                        "Bo",
                        "subject",
                        "Keep it",
                        "currencies",
                        Map.of("gold", 7),
                        "uniques",
                        List.of(sword())));
        al.request("win", Map.of("points", 30, "title", "the Bold"));
        eastAl.request("win", Map.of("points", 20, "title", "the Other"));
        al.request("claim");
        al.request("donate", Map.of("gold", 10));
        eastAl.request("donate", Map.of("gold", 1));
        gm.post("/orders", order()).is(200);
        gm.post("/players/" + bo.id() + "/mute", Map.of("reason", "a test")).is(200);
        mailing = gm.post(
                        "/mailings", Map.of("realm", west, "reason", "a test", "subject", "Farewell", "everyone", true))
                .is(201)
                .text("id");
        gm.post("/players/" + bo.id() + "/teleport", Map.of("map", "green", "x", 20, "y", 30));
        patiently().until(bo::position, new Point(20, 30)::equals);

        totals = Map.of("gold", 3 * 100L + 9 + 5 + 50, "sword", 3 * 2L + 2);
        patiently().until(this::ledgerTotals, totals::equals);
        patiently()
                .until(() -> al.request("leaderboard.top", Map.of("board", "wins"))
                                .get("items")
                                .size()
                        == 1);
    }

    /** Writes the game into an empty folder. */
    static Path gameIn(Path folder) throws IOException {
        Files.writeString(
                Files.createDirectories(folder.resolve("content/maps")).resolve("green.yml"), """
                legend: {".": {name: grass, walkable: true}}
                tileMetres: 100
                tiles: "."
                markers: [{name: start, x: 50, y: 50}]
                """);
        GameJar.write(Boroughs.class, folder);
        return folder;
    }

    static JdbcClient databaseOf(Cluster cluster) {
        Map<String, String> stores = cluster.storeSettings();
        return JdbcClient.create(new DriverManagerDataSource(
                stores.get(Stores.POSTGRES_URL),
                stores.get(Stores.POSTGRES_USER),
                stores.get(Stores.POSTGRES_PASSWORD)));
    }

    void checkDryRun() {
        JsonNode report = gm.post("/realms/" + west + "/merge", Map.of("into", east, "dryRun", true))
                .is(200)
                .json();

        Map.of(
                        "characters",
                        2,
                        "deletedCharacters",
                        1,
                        "guilds",
                        1,
                        "letters",
                        1,
                        "scores",
                        1,
                        "escrows",
                        3,
                        "paidOrders",
                        1)
                .forEach((what, count) -> assertThat(
                                report.get("counts").get(what).intValue())
                        .as(what)
                        .isEqualTo(count));
        assertThat(report.at("/characterClashes/items").findValuesAsString("newName"))
                .containsExactly("Al " + west);
        assertThat(report.at("/guildClashes/items").findValuesAsString("newName"))
                .containsExactly("Oaks " + west);
        assertThat(report.at("/totals/0/moving").longValue()).isEqualTo(264);
        assertThat(report.at("/totals/0/staying").longValue()).isEqualTo(100);
        assertThat(state().get("state").stringValue()).isEqualTo("open");
        assertThat(al.gold()).isEqualTo(68);
    }

    void startMerge() {
        gm.post("/realms/" + west + "/merge", Map.of("into", east, "reason", "a test"))
                .is(202);
    }

    JsonNode state() {
        return gm.get("/realms/" + west).is(200).json();
    }

    void checkClosed() {
        al.awaitState(Player.State.ENDED);
        assertThat(al.player().endedBy().orElseThrow().code()).isEqualTo("maintenance");
        assertThatExceptionOfType(ApiException.class)
                .isThrownBy(() -> al.account().ticket(al.character()))
                .returns("realm_closed", ApiException::code);
    }

    /** @param visits the live state of both realms' funds together, which a wipe loses */
    void checkMerged(int visits) {
        patiently()
                .ignoreExceptions()
                .untilAsserted(() -> assertThat(state().get("state").stringValue())
                        .as("%s", state().get("merge"))
                        .isEqualTo("merged"));
        checkBooks();
        TestPlayer renamed = checkNames();
        TestPlayer back = again(bo);
        checkSocial(renamed, back);
        checkPaidOnce(renamed, back);
        renamed.request("ask");
        assertThat(renamed.awaitEvent("fund"))
                .isEqualTo(JsonMapper.shared()
                        .readTree(JsonMapper.shared().writeValueAsString(new Boroughs.Fund(2, visits, 11, 2))));
        assertThat(back.position()).isEqualTo(new Point(20, 30));
        assertThat(eastAl.player().state()).isEqualTo(Player.State.PLAYING);
        assertThat(eastAl.player().reconnects()).isZero();
        assertThat(bookCheck()).isEmpty();
    }

    private void checkBooks() {
        assertThat(ledgerTotals()).isEqualTo(totals);
        assertThat(bookCheck()).isEmpty();
        assertThat(state().at("/merge/report/totals/0/arrived").longValue()).isEqualTo(264);
        assertThat(gm.list("/players/" + al.id() + "/ledger?limit=2"))
                .map(entry -> entry.get("reason").stringValue())
                .containsSubsequence(
                        "realm-merge", "realm-merge", "gift", "prize", "mail-send", "bank-deposit", "start");
        assertThat(tablesThatNameTheWest())
                .isSubsetOf(
                        "world.ledger_commit",
                        "world.ledger_leg",
                        "world.ledger_item_write",
                        "world.realm_merge",
                        "world.holder_record",
                        "social.deeds",
                        "social.merged_realms");
    }

    private TestPlayer checkNames() {
        GameCharacter moved = al.account().characters().get(0);
        assertThat(moved).isEqualTo(new GameCharacter(al.id(), "Al " + west, east, true));
        assertThat(bo.account().characters()).containsExactly(new GameCharacter(bo.id(), "Bo", east, false));
        assertThat(al.account().realms()).noneMatch(realm -> realm.id().equals(west));

        TestPlayer standIn = again(al);
        assertThatExceptionOfType(ApiException.class)
                .isThrownBy(() -> al.account().renameCharacter(moved, "al"))
                .returns("name_taken", ApiException::code);
        al.account().renameCharacter(moved, "Alder");
        standIn.awaitState(Player.State.ENDED);
        assertThatExceptionOfType(ApiException.class)
                .isThrownBy(() -> al.account().renameCharacter(moved, "Ash"))
                .returns("no_free_rename", ApiException::code);
        TestPlayer renamed = again(al);
        // A newcomer's first snapshot leaves between ticks, ahead of those that show it to the others.
        patiently().until(() -> eastAl.awaitSeeing(al.id()).name(), "Alder"::equals);
        assertThat(renamed.gold()).isEqualTo(68);
        assertThat(gm.get("/players/" + al.id() + "/records").is(200).response().body())
                .contains("the Bold");
        return renamed;
    }

    private void checkSocial(TestPlayer alder, TestPlayer back) {
        patiently()
                .until(
                        () -> back.request("friends.list").get("friends").findValuesAsString("name"),
                        List.of("Alder")::equals);
        assertThat(back.request("leaderboard.top", Map.of("board", "wins")).findValuesAsString("name"))
                .containsExactly("Alder", "AL");
        assertRefused("muted", () -> back.request("chat.whisper", Map.of("name", "AL", "text", "Hello")));

        assertThat(back.request("guild.get").get("name").stringValue()).isEqualTo("Oaks " + west);
        assertRefused("not_allowed", () -> back.request("guild.rename", Map.of("guild", "Elms")));
        assertRefused("name_taken", () -> alder.request("guild.rename", Map.of("guild", "OAKS")));
        alder.request("guild.rename", Map.of("guild", "Elms"));
        assertRefused("no_free_rename", () -> alder.request("guild.rename", Map.of("guild", "Yews")));
        alder.request("guild.withdraw", gold(20));

        back.request(
                "mail.claim",
                Map.of("id", back.request("mail.list").at("/items/0/id").stringValue()));
        patiently().until(() -> List.of(back.gold(), alder.gold()), List.of(157L, 88L)::equals);
        assertThat(back.request("wallet.get").get("uniques").findValuesAsString("damage"))
                .containsExactly("3", "3", "3");
        patiently()
                .untilAsserted(() -> assertThat(gm.get("/players/" + bo.id() + "/sources?asset=gold")
                                .is(200)
                                .json()
                                .findValuesAsString("name"))
                        .contains("Alder"));

        gm.post("/mailings/" + mailing + "/send", "").is(202);
        patiently().until(() -> gm.get("/mailings/" + mailing).text("state").equals("done"));
        assertThat(gm.list("/mailings/" + mailing + "/letters"))
                .map(letter -> letter.get("name").stringValue())
                .containsExactly("Alder", "Bo");
    }

    private void checkPaidOnce(TestPlayer alder, TestPlayer back) {
        assertRefused("already_paid", () -> alder.request("claim"));
        assertThat(gm.post("/orders", order()).is(200).text("realm")).isEqualTo(east);
        assertThat(back.gold()).isEqualTo(157);
        gm.post("/orders/" + order + "/refund", Map.of("reason", "a test"));
        patiently()
                .until(() ->
                        gm.get("/orders/" + order).json().at("/takenBack/gold").asInt(0) == 50);
        gm.post("/players/" + deleted.id() + "/restore", Map.of("reason", "a test"))
                .is(200);
        assertThat(gm.player(deleted.id()).at("/balances/gold").intValue()).isEqualTo(9);
    }

    /** It is refused while the realm is rebuilt after a wipe. */
    private List<JsonNode> bookCheck() {
        patiently().until(() -> gm.get("/ledger/check?realm=" + east).status() != 503);
        return gm.list("/ledger/check?realm=" + east);
    }

    /** Of both realms together. */
    private Map<String, Long> ledgerTotals() {
        Map<String, Long> sums = new HashMap<>();
        database.sql(
                        "select world.asset_type(asset), sum(amount) from world.ledger_leg where realm in (?, ?) group by 1")
                .params(Integer.valueOf(west), Integer.valueOf(east))
                .query(row -> {
                    sums.put(row.getString(1), row.getLong(2));
                });
        return sums;
    }

    /** So that a table which a later feature adds cannot be forgotten. */
    private List<String> tablesThatNameTheWest() {
        return database
                .sql(
                        "select table_schema || '.' || table_name from information_schema.columns where column_name = 'realm'")
                .query((row, at) -> row.getString(1))
                .list()
                .stream()
                .filter(table -> database.sql("select exists (select from " + table + " where realm = " + west + ")")
                        .query(Boolean.class)
                        .single())
                .toList();
    }

    private String sword() {
        return al.request("wallet.get").at("/uniques/0/id").stringValue();
    }

    private Map<String, ?> order() {
        return Map.of("id", order, "character", bo.id().toString(), "currencies", Map.of("gold", 50));
    }

    private static Map<String, ?> gold(int amount) {
        return Map.of("currencies", Map.of("gold", amount));
    }

    private static void assertRefused(String code, Runnable request) {
        assertThatExceptionOfType(RefusedException.class)
                .isThrownBy(request::run)
                .returns(code, RefusedException::code);
    }

    private TestPlayer enter(String realm, String name) {
        TestPlayer player = TestPlayer.enter(cluster.url(), realm, name);
        players.add(player);
        patiently().until(() -> player.gold() == 100);
        return player;
    }

    private TestPlayer again(TestPlayer former) {
        TestPlayer player = former.enterAgain(cluster.url());
        players.add(player);
        return player;
    }

    @Override
    public void close() {
        players.forEach(TestPlayer::close);
    }
}
