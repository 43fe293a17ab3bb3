package dev.tessera.tests.rooms;

import static dev.tessera.tests.harness.Patience.patiently;
import static dev.tessera.tests.harness.TestPlayer.join;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tessera.client.Rooms;
import dev.tessera.game.EntityId;
import dev.tessera.game.RoomResult;
import dev.tessera.infra.cluster.Service;
import dev.tessera.node.game.GameFiles;
import dev.tessera.store.redis.Keys;
import dev.tessera.tests.browser.NodeTools;
import dev.tessera.tests.gateway.JsonClient;
import dev.tessera.tests.harness.TestPlayer;
import dev.tessera.world.value.LastingCommits;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.springframework.data.redis.connection.RedisConnection;
import org.springframework.data.redis.core.StringRedisTemplate;
import tools.jackson.databind.JsonNode;

/** Matches through the SDKs and the plain wire. */
class RoomPlayTest extends OnRaceCourse {
    RoomPlayTest() {
        super(false);
    }

    @Test
    void aPlayerRejoinsFromAKeyframeAfterANewLogin() {
        TestPlayer al = enter();
        TestPlayer bo = enter();
        EntityId id = challenge(al, "open", bo);
        Racer first = new Racer(al, id, false);
        new Racer(bo, id, false).awaitFrames(50);

        TestPlayer boAgain = bo.enterAgain(servers.url());
        cleanup.add(boAgain::close);
        assertThat(join(boAgain.player().rooms().list()).mine()).containsExactly(new Rooms.Own(id, "open", 1, false));
        Racer second = new Racer(boAgain, id, false);
        second.awaitFrames(first.room.frame() + 10);
        assertThat(second.seen).as("it began at a keyframe").doesNotContainKey(20);

        assertThat(second.win().scores()).containsExactly(0, Race.GOAL);
        assertThat(first.result().dropped()).isEmpty();
    }

    @Test
    void inStrictLockstepTheServersReplayFindsTheCheatAmongTwo() {
        TestPlayer al = enter();
        TestPlayer bo = enter();
        TestPlayer cy = enter();
        EntityId id = challenge(al, "strict", bo);
        Racer honest = new Racer(al, id, false);
        Racer cheat = new Racer(bo, id, false);
        cheat.awaitFrames(12);
        assertThatThrownBy(() -> new Racer(cy, id, true).result()).hasMessageContaining("no_spectators");
        assertThatThrownBy(() -> new Racer(cy, id, false).result()).hasMessageContaining("not_seated");

        cheat.room.read(track -> track.metres[1] = 90);

        assertThatThrownBy(cheat::result).hasMessageContaining("dropped");
        assertThat(honest.win().dropped()).isEqualTo(Map.of(1, RoomResult.Drop.DESYNC));
        patiently()
                .ignoreExceptions()
                .untilAsserted(() -> assertThat(gm.list("/flags?player=" + bo.id()))
                        .map(flag -> flag.get("reason").asString())
                        .containsExactly("room_desync"));
        assertThat(gm.get("/rooms/" + id).json().at("/players/1/dropped").asString())
                .isEqualTo("desync");
        assertThatThrownBy(() -> join(cy.player().rooms().replay(id))).hasMessageContaining("not_allowed");
    }

    @Test
    void aClientWithNothingButJsonPlaysAMatch() {
        TestPlayer al = enter();
        EntityId id = challenge(al, "trusting");
        try (JsonClient client =
                JsonClient.withTicket(servers.url(), al.account().ticket(al.character()))) {
            client.send("{'room':{'id':'%s','join':{}}}", id);
            assertThat(client.await("room").at("/joined/setup/seats/0/name").asString())
                    .isEqualTo(al.name());
            client.send("{'room':{'id':'%s','input':{'seq':1,'data':'AQID'}}}", id);
            JsonNode frame = client.await(
                            "room", update -> update.at("/frames/items").size() == 1)
                    .at("/frames/items/0");
            assertThat(frame.get("inputs").toString()).isEqualTo("[{\"seat\":0,\"seq\":1,\"data\":\"AQID\"}]");
            client.send(
                    "{'room':{'id':'%s','finish':{'frame':%s,'checksum':4000000000,'scores':[-3]}}}",
                    id, frame.get("number"));

            JsonNode end = client.await("room", update -> update.has("ended")).get("ended");

            assertThat(end.get("checksum").asLong()).isEqualTo(4_000_000_000L);
            assertThat(end.get("scores").toString()).isEqualTo("[-3]");
            client.await("event", event -> event.at("/data/balances/gold").asLong() == PRIZE);
        }
    }

    @Test
    void aRoomFinishesOnItsOwnVersionOfTheGameEvenOnAZoneThatStartsAfterAnUpdate() throws IOException {
        TestPlayer al = enter();
        Racer racer = new Racer(al, challenge(al, "open"), false);
        racer.awaitFrames(5);
        update(2 * PRIZE);
        List<String> drained = List.of("zone-1", "zone-2");
        try {
            servers.cluster().add(Service.ZONE);
            drained.forEach(zone -> gm.post("/zones/" + zone + "/drain", "").is(202));
            patiently().ignoreExceptions().until(() -> zoneOf(racer.room.id()).equals("zone-3"));
            racer.awaitFrames(10);
            racer.win();
            patiently().ignoreExceptions().until(al::gold, gold -> gold == PRIZE);

            new Racer(al, challenge(al, "open"), false).win();
            patiently().ignoreExceptions().until(al::gold, gold -> gold == 3 * PRIZE);
        } finally {
            drained.forEach(zone -> gm.send("DELETE", "/zones/" + zone + "/drain", ""));
            update(PRIZE);
        }
    }

    @Test
    void theJavaScriptSdkPlaysStrictLockstepThroughAResumeAndLosesNoInput() throws Exception {
        String script = "tests/src/test/resources/rooms/race.js";

        assertThat(NodeTools.node(NodeTools.CHECKOUT, script, servers.url().toString())
                        .succeeded())
                .isEqualToIgnoringWhitespace("""
                        {"outcome": "finished", "verified": true, "dropped": [], "replayed": [100, 40], "sockets": 4}
                        """);
    }

    @Test
    void aRoomEndsAsFailedWhenRedisMayHaveLostWritesAndWhenItIsWiped() {
        StringRedisTemplate redis = servers.cluster().bean("world", StringRedisTemplate.class);
        TestPlayer al = enter();
        Racer doubted = new Racer(al, challenge(al, "open"), false);
        doubted.awaitFrames(10);

        redis.opsForHash().put(new Keys(1).meta(), "history", "doubted");

        assertThat(doubted.result().outcome()).isEqualTo(RoomResult.Outcome.FAILED);
        assertThat(doubted.result().frames()).isGreaterThanOrEqualTo(doubted.room.frame());
        Racer wiped = new Racer(
                al, patiently().ignoreExceptions().until(() -> challenge(al, "open"), Objects::nonNull), false);
        wiped.awaitFrames(10);
        zoneOf(wiped.room.id());

        try (RedisConnection connection = redis.getRequiredConnectionFactory().getConnection()) {
            connection.serverCommands().flushAll();
        }

        assertThatThrownBy(wiped::result).hasMessageContaining("unknown_room");
        patiently()
                .ignoreExceptions()
                .until(() -> servers.cluster()
                        .bean("world", LastingCommits.class)
                        .archived("room/" + wiped.room.id())
                        .isPresent());
        assertThat(gm.get("/rooms/" + wiped.room.id()).text("state")).isEqualTo("failed");
        assertThat(enter().gold()).as("the realm plays on").isZero();
    }

    private void update(long prize) throws IOException {
        Files.writeString(game.resolve("content/tables/prizes.csv"), "gold\n" + prize + "\n");
        byte[] zip = GameFiles.read(game.resolve("rules.jar"), game.resolve("content"))
                .archive()
                .toByteArray();
        patiently()
                .ignoreExceptions()
                .until(() -> gm.post("/game/versions?reason=prizes", zip).status() == 200);
    }
}
