package dev.tessera.tests.rooms;

import static dev.tessera.tests.harness.Patience.await;
import static dev.tessera.tests.harness.TestPlayer.join;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tessera.client.Rooms;
import dev.tessera.game.EntityId;
import dev.tessera.infra.cluster.Cluster;
import dev.tessera.tests.gateway.JsonClient;
import dev.tessera.tests.harness.GameMaster;
import dev.tessera.tests.harness.HopelessRoom;
import dev.tessera.tests.harness.TestCluster;
import dev.tessera.tests.harness.TestPlayer;
import dev.tessera.world.value.LastingCommits;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A room's way through all services, in a mode that the sample game lacks. {@link RoomPlayTest} plays matches. */
class RoomServicesTest {
    private final Cluster cluster = TestCluster.shared().cluster();
    private final GameMaster gm = GameMaster.of(cluster);

    @Test
    void aRoomThatCannotRunStillInvitesEndsInOneCommitAndLeavesAReplay() {
        try (TestPlayer al = TestPlayer.enter(cluster.url())) {
            long id = HopelessRoom.open(al);
            assertThat(al.awaitEvent("room.opened").get("room").asString()).isEqualTo(Long.toString(id));

            try (JsonClient client =
                    JsonClient.withTicket(cluster.url(), al.account().ticket(al.character()))) {
                client.send("{'room':{'id':'%d','join':{}}}", id);
                assertThat(client.await("room").at("/joined/setup/mode").asString())
                        .isEqualTo("no-such-mode");
                assertThat(client.await("room").at("/ended/outcome").asString()).isEqualTo("failed");
                client.send("{'room':{'id':'7','join':{}}}");
                assertThat(client.await("room").at("/closed/code").asString()).isEqualTo("unknown_room");
                client.send("{'room':{'id':'7','input':{'seq':-1}}}");
                assertThat(client.farewell()).isEqualTo("bad_message");
            }

            await().until(() -> cluster.bean("world", LastingCommits.class)
                    .archived("room/" + id)
                    .isPresent());
            assertThat(gm.list("/rooms?player=" + al.id()))
                    .map(room -> room.get("state").asString())
                    .containsExactly("failed");
            assertThat(gm.list("/rooms?running=true"))
                    .noneMatch(room -> room.get("id").asLong() == id);
            assertThat(gm.get("/rooms/" + id + "/replay")
                            .is(200)
                            .json()
                            .at("/setup/seats/0/name")
                            .asString())
                    .isEqualTo(al.name());
            gm.withKey("gm", Map.of("realms", List.of("2"))).get("/rooms/" + id).isProblem(403, "wrong_realm");
        }
    }

    @Test
    void aReplayIsForItsPlayersAndBadArgumentsAreNamed() {
        try (TestPlayer al = TestPlayer.enter(cluster.url());
                TestPlayer bo = TestPlayer.enter(cluster.url())) {
            EntityId id = new EntityId(HopelessRoom.open(al));
            await().until(() -> join(al.player().rooms().list())
                    .mine()
                    .equals(List.of(new Rooms.Own(id, "no-such-mode", 0, true))));

            assertThat(join(al.player().rooms().replay(id))).contains("\"outcome\":\"failed\"");
            assertThatThrownBy(() -> join(bo.player().rooms().replay(id))).hasMessageContaining("not_allowed");
            assertThatThrownBy(() -> join(bo.player().rooms().replay(bo.id()))).hasMessageContaining("unknown_room");
            for (Object offset : List.of(-1, 5, 1.5, "0")) {
                assertThatThrownBy(() -> al.request("room.replay", Map.of("room", id, "offset", offset)))
                        .hasMessageContaining("bad_arguments");
            }
            assertThatThrownBy(() -> al.request("room.other")).hasMessageContaining("unknown_request");
        }
    }
}
