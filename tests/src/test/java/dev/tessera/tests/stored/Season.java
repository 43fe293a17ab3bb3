package dev.tessera.tests.stored;

import static dev.tessera.tests.harness.Patience.await;
import static dev.tessera.tests.harness.TestPlayer.join;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tessera.client.Account;
import dev.tessera.client.GameCharacter;
import dev.tessera.client.Matches;
import dev.tessera.client.Room;
import dev.tessera.client.Rooms;
import dev.tessera.client.TesseraClient;
import dev.tessera.game.EntityId;
import dev.tessera.game.Point;
import dev.tessera.tests.harness.GameJar;
import dev.tessera.tests.harness.GameMaster;
import dev.tessera.tests.harness.TestPlayer;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * What players and game masters do to fill a data set, all through the public routes and the SDK. {@link StoredDataTest}
 * expects it of every data set, so add to it, and take nothing away.
 */
final class Season {
    static final String PASSWORD = "only for this data set";
    static final String QUARTZ = "石英";
    static final Map<String, ?> GRANT =
            Map.of("reason", "lost goods", "currencies", Map.of("gold", 50), "items", Map.of("sword", 1));
    private static final Map<String, String> REASON = Map.of("reason", "for the record");

    /** Each character's id by its name, its account's guest key by the name and " key", and a few more. */
    final Map<String, String> facts = new HashMap<>();

    /** In realm 1. */
    final TestPlayer granite;

    final TestPlayer basalt;
    final TestPlayer quartz;

    /** In realm 3. */
    final TestPlayer marble;

    final TestPlayer gneiss;
    final TestPlayer slate;

    private final URI url;
    private final GameMaster gm;

    Season(URI url, GameMaster gm) {
        this.url = url;
        this.gm = gm;
        gm.openRealm("Old Realm");
        gm.post("/realms", Map.of("name", "Small Realm", "capacity", 50)).is(201);
        granite = enter("Granite", "1");
        granite.account().upgrade("granite", PASSWORD);
        facts.remove("Granite key");
        basalt = enter("Basalt", "1");
        quartz = enter(QUARTZ, "1");
        marble = enter("Marble", "3");
        gneiss = enter("Gneiss", "3");
        slate = enter("Slate", "3");
    }

    static Map<String, ?> order(String character) {
        return Map.of(
                "id", "order-1", "character", character, "product", "Starter pack", "currencies", Map.of("gold", 500));
    }

    void play() {
        growCharacters();
        socialise();
        sendLetters();
        playMatches();
        mergeRealms();
        moveValue();
        moderate();
        runTheWorld();
    }

    /** For when Kafka is away, so that each outbox keeps something. It touches only realm 3. */
    void leaveWorkUndone() {
        marble.request("feat", Map.of("points", 11));
        marble.request("party.invite", named(gneiss));
        leave(gneiss);
        marble.request("gift", Map.of("to", gneiss.id()));
        marble.request("match.join", Map.of("mode", "quiz"));
        marble.account().deleteCharacter(marble.account().createCharacter("Chalk", "3"));
        marble.account().ticket(marble.character());
        try (TesseraClient client = new TesseraClient(url)) {
            client.signIn("granite", PASSWORD).logout();
            assertThatThrownBy(() -> client.signIn("granite", "not the password"))
                    .hasMessageContaining("bad_credentials");
        }
        leave(marble);
    }

    void leave(TestPlayer player) {
        player.close();
        await().until(() -> !gm.player(player.id()).get("online").booleanValue());
    }

    private void growCharacters() {
        granite.request("settle", Map.of("title", "the Firm 🪨"));
        slate.request("settle", Map.of("title", "the Absent"));
        gm.post("/players/" + granite.id() + "/teleport", Map.of("map", "green", "x", 35, "y", 32))
                .is(200);
        await().until(granite::position, new Point(35, 32)::equals);
        granite.request("feat", Map.of("points", 30));
        basalt.request("feat", Map.of("points", 20));
        granite.request("donate");

        granite.awaitSeeing(basalt.id());
        granite.request("trade.open", Map.of("partner", basalt.id()));
        basalt.awaitEvent("trade.changed");
        basalt.request("trade.accept");
        basalt.request("trade.offer", Map.of("uniques", List.of(sword(basalt))));
        granite.awaitEvent("trade.changed", trade -> trade.get("revision").intValue() == 1);
        granite.request("trade.confirm", Map.of("revision", 1));
        basalt.awaitEvent(
                "trade.changed", trade -> trade.at("/theirs/confirmed").booleanValue());
        basalt.request("trade.confirm", Map.of("revision", 1));
    }

    private void socialise() {
        granite.request("friends.request", named(basalt));
        basalt.request("friends.accept", named(granite));
        quartz.request("friends.request", named(basalt));
        granite.request("party.invite", named(basalt));
        basalt.request("party.accept", named(granite));
        granite.request("guild.create", Map.of("guild", "Quarry"));
        granite.request("guild.invite", named(basalt));
        basalt.request("guild.accept", Map.of("guild", "Quarry"));
        granite.request("guild.motd", Map.of("text", "Dig <deep>\nand \"wide\""));
        granite.request("guild.deposit", Map.of("currencies", Map.of("gold", 15), "uniques", List.of(sword(granite))));
        quartz.request("guild.apply", Map.of("guild", "Quarry", "text", "让我加入"));
        granite.request("chat.guild", Map.of("text", "To the guild"));
        granite.request("chat.realm", Map.of("text", "To the realm"));
        basalt.request("chat.whisper", Map.of("name", "Granite", "text", "Between us"));
        quartz.request("chat.whisper", Map.of("name", "Granite", "text", "Cheap gold"));
        granite.request("chat.report", Map.of("name", QUARTZ, "reason", "Selling gold"));
        granite.request("friends.block", named(quartz));
    }

    private void sendLetters() {
        facts.put(
                "letter",
                granite.request(
                                "mail.send",
                                Map.of(
                                        "name",
                                        "Basalt",
                                        "subject",
                                        "Keep it",
                                        "body",
                                        "Until later",
                                        "currencies",
                                        Map.of("gold", 7),
                                        "uniques",
                                        List.of(sword(granite))))
                        .get("id")
                        .stringValue());
        JsonNode used = basalt.request(
                "mail.send", Map.of("name", "Granite", "subject", "Thanks", "items", Map.of("potion", 1)));
        granite.request("mail.claim", used);
        granite.request("mail.delete", used);
        String mailing = gm.post(
                        "/mailings",
                        Map.of(
                                "reason",
                                "a feast",
                                "subject",
                                "For all",
                                "everyone",
                                true,
                                "currencies",
                                Map.of("gold", 2)))
                .is(201)
                .text("id");
        gm.post("/mailings/" + mailing + "/send", "").is(202);
        await().until(() -> gm.get("/mailings/" + mailing).text("state").equals("done"));
    }

    private void playMatches() {
        // What the arena pays to a deleted character waits for its return.
        GameCharacter shale = basalt.account().createCharacter("Shale", "1");
        facts.put("Shale", shale.id().toString());
        basalt.account().deleteCharacter(shale);
        match("bout", quartz, marble);
        quartz.awaitMap("pit");
        marble.awaitMap("pit");
        quartz.request("win", Map.of("tip", shale.id()));
        quartz.awaitMap("green");
        marble.awaitMap("green");
        await().until(() -> quartz.gold() == 120);

        EntityId id = new EntityId(Long.parseLong(match("quiz", gneiss, slate)));
        facts.put("room", id.toString());
        List<Room<Keepsakes.Bell>> rooms = Stream.of(gneiss, slate)
                .map(player -> {
                    player.awaitEvent(Rooms.OPENED);
                    return player.player().rooms().join(id, start -> new Keepsakes.Bell());
                })
                .toList();
        await().until(() -> rooms.stream().allMatch(room -> room.frame() > 0));
        rooms.get(0).send(new byte[] {1});
        slate.awaitEvent(Matches.ENDED);
    }

    private void mergeRealms() {
        try (TestPlayer twin = TestPlayer.enter(url, "2", "Granite")) {
            facts.put("Granite 2 key", twin.account().guestKey().orElseThrow());
            facts.put("Granite 2", twin.id().toString());
            await().until(() -> twin.gold() == 100);
            twin.request("guild.create", Map.of("guild", "Quarry"));
            twin.request("feat", Map.of("points", 25));
            twin.request("donate");
        }
        gm.post("/realms/2/merge", Map.of("into", "1", "reason", "too quiet")).is(202);
        await().until(() -> gm.get("/realms/2").text("state").equals("merged"));
    }

    private void moveValue() {
        String player = "/players/" + granite.id();
        gm.post(player + "/grants", GRANT, "Idempotency-Key", "grant-1").is(200);
        gm.post("/orders", order(basalt.id().toString())).is(200);
        gm.grantGold(quartz.id(), 9000);
        String grants = "/players/" + quartz.id() + "/ledger?reason=gm-grant";
        String mistake = await().until(() -> gm.list(grants), commits -> !commits.isEmpty())
                .get(0)
                .get("id")
                .stringValue();
        gm.post("/commits/" + mistake + "/undo", REASON).is(200);
        facts.put("undone commit", mistake);
        String title = gm.get(player + "/records")
                .json()
                .get("items")
                .valueStream()
                .filter(record -> record.get("name").stringValue().equals("title"))
                .findFirst()
                .orElseThrow()
                .get("json")
                .stringValue();
        gm.send(
                        "PUT",
                        player + "/records/title",
                        Map.of("reason", "a slip", "expected", title, "json", "{\"text\":\"the Hard 🪨\"}"))
                .is(200);
    }

    private void moderate() {
        quartz.request("fumble");
        await().until(() -> !gm.list("/flags").isEmpty());
        gm.post("/players/" + quartz.id() + "/mute", REASON).is(200);
        gm.post("/players/" + quartz.id() + "/freeze", REASON).is(200);
        try (TestPlayer banned = enter("Pumice", "1");
                TestPlayer erased = TestPlayer.enter(url, "1", "Dust")) {
            gm.post("/players/" + banned.id() + "/ban", REASON).is(200);
            facts.put("Dust", erased.id().toString());
            String account =
                    gm.get("/players/" + erased.id() + "/account").is(200).text("id");
            gm.post("/accounts/" + account + "/erase", REASON).is(200);
        }
        await().until(() -> !gm.list("/ledger?reason=purge").isEmpty());
        gm.post(
                        "/staff",
                        Map.of(
                                "username",
                                "warden",
                                "password",
                                PASSWORD,
                                "role",
                                "gm",
                                "realms",
                                List.of("1"),
                                "largestGrant",
                                100))
                .is(201);
        facts.put("warden token", gm.signedIn("warden", PASSWORD).token());
        facts.put(
                "admin key",
                gm.post("/keys", Map.of("name", "keeper", "role", "admin"))
                        .is(201)
                        .text("key"));
        facts.put("Basalt refresh token", basalt.account().refreshToken());
    }

    private void runTheWorld() {
        facts.put("first version", gm.get("/game/versions").is(200).text("current"));
        gm.post("/game/versions?reason=second", GameJar.zip(Keepsakes.content(2)));
        await().until(() -> granite.request("recall").get("edition").intValue() == 2);
        String cell = gm.get("/maps/green/cells").json().at("/items/0/id").stringValue();
        gm.post("/cells/" + cell + "/split", Map.of("axis", "x", "at", 60)).is(200);
        gm.send("PUT", "/cells/" + cell + "/pin", Map.of()).is(200);
        facts.put(
                "cairn",
                gm.post(
                                "/maps/green/entities",
                                Map.of(
                                        "kind",
                                        "cairn",
                                        "x",
                                        80,
                                        "y",
                                        80,
                                        "reason",
                                        "a landmark",
                                        "records",
                                        Map.of("cheers", Map.of("count", 4))))
                        .is(201)
                        .text("id"));
        gm.send("PUT", "/switches/requests/fumble", Map.of("on", false, "reason", "a bug", "message", "Not now."))
                .is(200);
        gm.post("/address-bans", Map.of("range", "192.0.2.0/24", "reason", "bots"));
        gm.send(
                        "PUT",
                        "/maintenance?realm=3",
                        Map.of(
                                "reason",
                                "a trial",
                                "seconds",
                                0,
                                "message",
                                "Testers only.",
                                "allowedAddresses",
                                List.of("127.0.0.0/8")))
                .is(200);
    }

    private static String match(String mode, TestPlayer one, TestPlayer other) {
        Stream.of(one, other).forEach(player -> join(player.player().matches().join(mode)));
        String id = await().until(() -> join(one.player().matches().get()), Matches.Status::isOffered)
                .id();
        Stream.of(one, other).forEach(player -> join(player.player().matches().accept(id)));
        return id;
    }

    private TestPlayer enter(String name, String realm) {
        TestPlayer player = TestPlayer.enter(url, realm, name);
        Account account = player.account();
        facts.put(name, player.id().toString());
        facts.put(name + " key", account.guestKey().orElseThrow());
        await().until(() -> player.gold() == 100);
        return player;
    }

    private static String sword(TestPlayer owner) {
        return owner.request("wallet.get")
                .get("uniques")
                .valueStream()
                .filter(item -> item.get("type").stringValue().equals("sword")
                        && item.get("container").stringValue().equals("bag"))
                .findFirst()
                .orElseThrow()
                .get("id")
                .stringValue();
    }

    private static Map<String, String> named(TestPlayer player) {
        return Map.of("name", player.name());
    }
}
