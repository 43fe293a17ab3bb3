package dev.tessera.tests.updates;

import static dev.tessera.tests.harness.Patience.await;
import static dev.tessera.tests.updates.Edition.serving;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tessera.client.Player;
import dev.tessera.infra.cluster.Cluster;
import dev.tessera.infra.cluster.Replica;
import dev.tessera.infra.cluster.Service;
import dev.tessera.infra.process.Child;
import dev.tessera.infra.process.Signal;
import dev.tessera.node.game.GameFiles;
import dev.tessera.store.catalogue.Catalogues;
import dev.tessera.store.redis.Redis;
import dev.tessera.store.resident.Residents;
import dev.tessera.tests.harness.GameJar;
import dev.tessera.tests.harness.GameMaster;
import dev.tessera.tests.harness.TestCluster;
import dev.tessera.tests.harness.TestPlayer;
import dev.tessera.tests.login.Answer;
import dev.tessera.world.archive.Archive;
import dev.tessera.zone.game.Shelf;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.data.redis.core.RedisCallback;
import org.springframework.data.redis.core.StringRedisTemplate;
import tools.jackson.databind.JsonNode;

/** One cluster's life through many versions, with Al and Bo on either side of a border. Each step builds on the last. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@Tag("apart")
@Tag("slow")
class LiveUpdateTest {
    private static final int RELOADS = 50;

    @TempDir
    static Path game;

    private TestCluster servers;
    private Cluster cluster;
    private GameMaster gm;
    private TestPlayer al;
    private TestPlayer bo;
    private String first;
    private String second;

    @BeforeAll
    void start() throws IOException {
        new Edition("one")
                .with("content/maps/yard.yml", Edition.yard(10).replace("tickMillis: 50", "tickMillis: 100"))
                .writeTo(game);
        servers = TestCluster.start(plan ->
                plan.game(game).settings(Map.of("TESSERA_ZONE_LOAD_LIMIT", "4s", "TESSERA_WORLD_CLOSE_AFTER", "2s")));
        cluster = servers.cluster();
        gm = GameMaster.of(cluster);
        al = TestPlayer.enter(servers.url());
        bo = TestPlayer.enter(servers.url());
        String yard = gm.player(al.id()).get("cell").stringValue();
        gm.post("/cells/" + yard + "/split", Map.of("axis", "x", "at", 10)).is(200);
        gm.post("/players/" + bo.id() + "/teleport", Map.of("map", "yard", "x", 15, "y", 5));
        await().until(() ->
                !gm.player(bo.id()).get("zone").equals(gm.player(al.id()).get("zone")));
        first = current();
    }

    @AfterAll
    void stop() {
        al.close();
        bo.close();
        servers.close();
    }

    @Test
    @Order(1)
    void playersGoOnIntoANewJarAndMapWithEachRequestTimerAndMessageAppliedOnce() {
        al.request("rest");
        var edition = new Edition("two mana").with("content/maps/yard.yml", Edition.yard(12));
        var update = CompletableFuture.supplyAsync(() -> upload(edition, "?reason=mana"));
        List<CompletableFuture<JsonNode>> requests = new ArrayList<>();
        al.everyTick("sees the update end", () -> {
            requests.add(al.player().request("earn"));
            requests.add(al.player().request("alarm", Map.of("millis", 700)));
            requests.add(al.player().request("poke", Map.of("target", bo.id())));
            if (requests.size() > 30) {
                TestPlayer.join(requests.get(requests.size() - 30));
            }
            return update.isDone();
        });
        requests.forEach(TestPlayer::join);
        second = accepted(update.join());

        int rounds = requests.size() / 3;
        assertThat(List.of(serving(al), serving(bo))).containsOnly("two");
        assertThat(al.gold()).isEqualTo(rounds);
        await().untilAsserted(() -> {
            assertThat(recordSeenBy(bo, al, "score")).isEqualTo("{\"points\":" + rounds + ",\"rings\":" + rounds + "}");
            assertThat(recordSeenBy(al, bo, "score")).isEqualTo("{\"points\":0,\"rings\":" + rounds + "}");
            assertThat(recordSeenBy(al, bo, "mana")).isEqualTo("{\"left\":7}");
        });
        assertThatThrownBy(() -> al.request("rest")).hasMessageContaining("cooling_down");
        assertThat(al.player().view().map().rows()).isEqualTo(12);
        assertThat(al.player().view().map().tickMillis()).isEqualTo(50);
        al.walkTo(5, 11);
        assertThat(gm.get("/maps/yard").json().get("rows").asInt()).isEqualTo(12);
        assertThat(gm.get("/game").json().at("/items/0/name").stringValue()).isEqualTo("gem");
        assertThat(gm.list("/audit?action=game.upload").get(0).get("reason").stringValue())
                .isEqualTo("mana");
        assertUndisturbed();
    }

    @Test
    @Order(2)
    void aVersionThatCannotRunIsRefusedWithItsCause() {
        assertThat(upload(new Edition("x throws"), "?force=true").isProblem(422, "bad_version"))
                .contains("no dragons yet", "Editions.java, line");
        assertThat(upload(new Edition("x hangs"), "").isProblem(422, "bad_version"))
                .contains("did not end within 4 s", "Editions.java, line");
        assertThat(upload(new Edition("x").with("content/maps/cellar.yml", "tiles: [unclosed"), "")
                        .isProblem(422, "bad_version"))
                .startsWith("content/maps/cellar.yml");
        Map<String, byte[]> broken = GameJar.filesOf(Editions.class);
        broken.put("dev/tessera/tests/updates/Editions$Fall.class", new byte[] {1, 2, 3, 4, 5, 6, 7, 8});
        assertThat(gm.post("/game/versions", GameJar.zip(broken)).isProblem(422, "bad_version"))
                .contains("Editions$Fall");
        upload(new Edition("x").with("../../escape", ""), "").isProblem(400, "bad_archive");
        gm.post("/game/versions", new byte[GameFiles.MAX_ARCHIVE_BYTES + 1]).isProblem(413, "body_too_large");

        assertThat(gm.list("/game/updates").subList(0, 4))
                .allMatch(entry -> entry.get("outcome").stringValue().equals("refused")
                        && !entry.get("stored").asBoolean());
        assertRuns(second, "two");
    }

    @Test
    @Order(3)
    void aVersionThatDoesNotFitWhatIsStoredIsRefusedAlsoForACharacterThatOnlyTheArchiveHas() {
        assertThat(upload(new Edition("x mana newScore"), "").isProblem(409, "incompatible"))
                .contains("cannot read the record score of a player", "and 1 more", "points");

        long away;
        try (TestPlayer cy = TestPlayer.enter(servers.url())) {
            away = cy.id().value();
            cy.request("promote");
            cy.request("alarm", Map.of("millis", 3_600_000));
            gm.post("/players/" + away + "/teleport", Map.of("map", "cellar"));
            cy.awaitMap("cellar");
            assertThat(upload(new Edition("x").without("content/maps/cellar.yml"), "")
                            .isProblem(409, "incompatible"))
                    .contains("no map named cellar, where there are players");
        }
        Residents residents = cluster.bean("world", Residents.class);
        Archive archive = cluster.bean("world", Archive.class);
        await().until(() -> !archive.holder(1, away).restingState().isEmpty());
        Runnable refused = () -> assertThat(
                        upload(new Edition("x deaf newRank"), "?dryRun=true").isProblem(409, "incompatible"))
                .contains("no handler for the timer or message ring", "the record rank", "(entity " + away + ")");
        refused.run();
        await().until(() -> residents.evict(residents.inspect(1, away), Instant.now()));
        refused.run();

        assertThat(upload(new Edition("x"), "?dryRun=true")
                        .is(200)
                        .json()
                        .get("changed")
                        .asBoolean())
                .isFalse();
        assertRuns(second, "two");
    }

    @Test
    @Order(4)
    void aDeployKeyUploadsContentAloneOrAJarAloneAndEachRollBackGoesOneFurtherBack() {
        GameMaster ci = gm.withKey("deploy", Map.of());
        byte[] content = new Edition("x")
                .without("rules.jar")
                .without("content/maps/cellar.yml")
                .zip();
        accepted(postAsCurlDoes(ci, content));
        assertThat(serving(al)).isEqualTo("two");
        await().until(() -> !gm.zoneOf("cellar").isPresent());

        String owls = accepted(ci.post("/game/versions", new Edition("three owl").files.get("rules.jar")));
        assertRuns(owls, "three");
        await().until(() -> !bo.player().view().others("owl").isEmpty());
        gm.get("/maps/cellar").isProblem(404, "unknown_map");
        assertThat(upload(new Edition("x"), "").isProblem(409, "incompatible")).contains("no kind named owl");

        accepted(ci.post("/game/rollback", Map.of("from", owls)));
        ci.post("/game/rollback", Map.of("from", owls)).isProblem(409, "not_current");
        assertRuns(accepted(ci.post("/game/rollback", "")), "two");
        assertThat(current()).isEqualTo(second);
        await().until(() -> gm.zoneOf("cellar").isPresent());

        gm.post("/players/" + bo.id() + "/teleport", Map.of("map", "cellar"));
        bo.awaitMap("cellar");
        Answer refused = upload(new Edition("four deaf").without("content/maps/cellar.yml"), "");
        refused.isProblem(409, "incompatible");
        Answer forced = ci.post("/game/versions/" + refused.text("version") + "/activate", Map.of("force", true));
        assertRuns(accepted(forced), "four");
        assertThat(forced.json().get("overridden").toString()).contains("ring", "cellar");
        bo.awaitMap("yard");
        accepted(ci.post("/game/rollback", ""));
        assertRuns(accepted(ci.post("/game/rollback", "")), "one");
        await().until(() -> al.player().view().map().tickMillis() == 100);
        assertThat(al.position().y()).as("off the rows that have gone").isLessThan(10);
        al.walkTo(6, 6);
        ci.post("/game/rollback", "").isProblem(409, "no_earlier_version");
        gm.withKey("admin", Map.of("largestGrant", 5))
                .post("/game/rollback", "")
                .isProblem(403, "forbidden");
    }

    @Test
    @Order(5)
    void aRunningInstanceFinishesOnItsVersionAlsoOnAnotherZone() {
        al.request("delve", Map.of("name", "old"));
        al.awaitMap("vault");
        assertThat(upload(new Edition("x newRank"), "?keepInstances=true").isProblem(409, "incompatible"))
                .contains("Instances cannot finish on " + first);
        accepted(upload(new Edition("five mana"), "?keepInstances=true"));
        assertThat(List.of(serving(al), serving(bo))).containsExactly("one", "five");

        JsonNode place = gm.player(al.id());
        String other = place.get("zone").stringValue().equals("zone-1") ? "zone-2" : "zone-1";
        gm.post("/cells/" + place.get("cell").stringValue() + "/move", Map.of("zone", other));
        await().until(() -> gm.player(al.id()).get("zone").stringValue().equals(other));
        assertThat(serving(al)).isEqualTo("one");
        assertThat(new Catalogues(cluster.bean("world", Redis.class))
                        .of(1)
                        .orElseThrow()
                        .getItemsMap())
                .containsKey("gem");

        bo.request("delve", Map.of("name", "new"));
        bo.awaitMap("vault");
        assertThat(serving(bo)).isEqualTo("five");
        for (TestPlayer player : List.of(al, bo)) {
            player.request("surface");
            player.awaitMap("yard");
        }
        assertThat(serving(al)).isEqualTo("five");
        await().until(() -> shelf("zone-1").find(first).isEmpty()
                && shelf("zone-2").find(first).isEmpty());
        assertUndisturbed();
    }

    @Test
    @Order(6)
    void fiftyReloadsLeaveNoClassLoaderAndNoFile() throws IOException {
        Set<Path> filesBefore = temporaryFiles();
        List<WeakReference<ClassLoader>> loaders = new ArrayList<>();
        long gold = al.gold();
        for (int i = 0; i < RELOADS; i++) {
            loaders.addAll(List.of(loaderOf("zone-1"), loaderOf("zone-2")));
            accepted(upload(new Edition("reload" + i + " mana"), ""));
            var failure = bo.player().request("stumble");
            var earned = al.player().request("earn");
            assertThat(serving(al)).isEqualTo("reload" + i);
            TestPlayer.join(earned);
            assertThatThrownBy(() -> TestPlayer.join(failure)).hasMessageContaining("game_error");
        }

        await().atMost(Duration.ofSeconds(15))
                .pollInterval(Duration.ofMillis(500))
                .untilAsserted(() -> {
                    System.gc();
                    assertThat(loaders.stream()
                                    .filter(loader -> !loader.refersTo(null))
                                    .count())
                            .as("loaders left")
                            .isZero();
                });
        await().untilAsserted(() -> assertThat(temporaryFiles()).isSubsetOf(filesBefore));
        assertThat(al.gold()).isEqualTo(gold + RELOADS);
        assertUndisturbed();
    }

    @Test
    @Order(7)
    void aZoneThatStartsLaterGetsTheCurrentVersionEvenWithoutPostgres() {
        Child postgres = cluster.process("postgres");
        List<ProcessHandle> helpers =
                ProcessHandle.of(postgres.pid()).orElseThrow().descendants().toList();
        postgres.holdRestart();
        postgres.signal(Signal.KILL);
        helpers.forEach(Signal.KILL::send);
        try {
            cluster.add(Service.ZONE);
            cluster.member("zone-1").stop();
            cluster.member("zone-2").stop();
            assertThat(List.of(serving(al), serving(bo))).containsOnly("reload" + (RELOADS - 1));
            assertUndisturbed();
        } finally {
            postgres.allowRestart();
        }
        await().until(() -> gm.get("/game/updates").status() == 200);
    }

    @Test
    @Order(8)
    void aRolloutBringsItsGameOnceAllZonesHaveItAndNoRestartOrWipeUndoesARollBack() throws IOException {
        String uploaded = current();
        new Edition("image").writeTo(game);
        cluster.add(Service.ZONE);
        assertRuns(uploaded, "reload" + (RELOADS - 1));
        cluster.member("zone-3").stop();
        await().until(() -> serving(al).equals("image"));
        assertThat(gm.list("/game/updates").get(0).get("origin").stringValue()).isEqualTo("zones");
        assertRuns(accepted(gm.post("/game/rollback", "")), "reload" + (RELOADS - 1));

        cluster.member("zone-4").stop();
        cluster.member("world").stop();
        cluster.bean("gateway-1", StringRedisTemplate.class).execute((RedisCallback<Object>) redis -> {
            redis.serverCommands().flushAll();
            return null;
        });
        Replica world = cluster.add(Service.WORLD);
        gm = new GameMaster(world.httpUrl(), gm.token());
        cluster.add(Service.ZONE);
        await().until(() -> world.isHealthy("placement"));
        try (TestPlayer again = al.enterAgain(servers.url())) {
            assertThat(serving(again)).isEqualTo("reload" + (RELOADS - 1));
        }
        assertThat(current()).isEqualTo(uploaded);
    }

    private Answer upload(Edition edition, String query) {
        return gm.post("/game/versions" + query, edition.zip());
    }

    /** Labelled as a form. */
    private static Answer postAsCurlDoes(GameMaster caller, byte[] file) {
        HttpRequest request = HttpRequest.newBuilder(caller.url().resolve("/admin/v1/game/versions?reason=curl"))
                .header("Authorization", "Bearer " + caller.token())
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(HttpRequest.BodyPublishers.ofByteArray(file))
                .build();
        return new Answer(HttpClient.newHttpClient()
                .sendAsync(request, HttpResponse.BodyHandlers.ofString())
                .join());
    }

    /** Returns the version, once no cell is behind. */
    private String accepted(Answer answer) {
        assertThat(answer.status()).as(answer.response().body()).isIn(200, 202);
        await().until(() ->
                gm.get("/game/versions").json().findValues("behind").stream().noneMatch(JsonNode::asBoolean));
        return answer.text("version");
    }

    private String current() {
        return gm.get("/game/versions").is(200).text("current");
    }

    private void assertRuns(String version, String edition) {
        assertThat(current()).isEqualTo(version);
        assertThat(List.of(serving(al), serving(bo))).containsOnly(edition);
        assertUndisturbed();
    }

    private void assertUndisturbed() {
        for (Player player : List.of(al.player(), bo.player())) {
            assertThat(player.reconnects()).isZero();
            assertThat(player.endedBy()).isEmpty();
        }
    }

    private static String recordSeenBy(TestPlayer viewer, TestPlayer seen, String record) {
        return viewer.awaitSeeing(seen.id()).get(record).map(JsonNode::toString).orElse("");
    }

    private Shelf shelf(String zone) {
        return cluster.bean(zone, Shelf.class);
    }

    private WeakReference<ClassLoader> loaderOf(String zone) {
        ClassLoader loader = shelf(zone)
                .current()
                .orElseThrow()
                .game()
                .rules()
                .player()
                .requests()
                .get("which")
                .type()
                .getClassLoader();
        assertThat(loader).isNotSameAs(Editions.class.getClassLoader());
        return new WeakReference<>(loader);
    }

    private static Set<Path> temporaryFiles() throws IOException {
        try (Stream<Path> files = Files.list(Path.of(System.getProperty("java.io.tmpdir")))) {
            return files.filter(file -> file.getFileName().toString().startsWith("tessera-game-"))
                    .collect(Collectors.toCollection(HashSet::new));
        }
    }
}
