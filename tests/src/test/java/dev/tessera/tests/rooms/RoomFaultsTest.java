package dev.tessera.tests.rooms;

import static dev.tessera.tests.harness.Patience.patiently;
import static dev.tessera.tests.harness.TestPlayer.join;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tessera.client.Rooms;
import dev.tessera.game.EntityId;
import dev.tessera.game.RoomResult;
import dev.tessera.infra.process.Child;
import dev.tessera.infra.process.Signal;
import dev.tessera.protocol.play.Replay;
import dev.tessera.protocol.play.RoomFrame;
import dev.tessera.protocol.room.Match;
import dev.tessera.protocol.room.RoomJson;
import dev.tessera.tests.harness.Launcher;
import dev.tessera.tests.harness.TestPlayer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** One match on real processes, which are frozen, stopped and killed under it. */
class RoomFaultsTest extends OnRaceCourse {
    RoomFaultsTest() {
        super(true);
    }

    @Test
    void noSeenFrameChangesThroughTheFreezeDrainAndDeathOfZonesRedisAndTheGateway() throws IOException {
        TestPlayer al = enter();
        TestPlayer bo = enter();
        TestPlayer cy = enter();
        EntityId id = challenge(al, "open", bo);
        assertThat(bo.awaitEvent("room.opened").get("seat").asInt()).isEqualTo(1);
        List<Racer> racers = List.of(new Racer(al, id, false), new Racer(bo, id, false), new Racer(cy, id, true));
        Racer first = racers.get(0);
        racers.get(2).awaitFrames(20);
        assertThat(first.room.frame() - racers.get(2).room.frame()).isGreaterThanOrEqualTo(20);
        assertThat(first.room.startsAt())
                .isPresent()
                .isEqualTo(racers.get(1).room.startsAt());
        assertThat(join(cy.player().rooms().list()).live())
                .contains(new Rooms.Live(id, "open", List.of(al.name(), bo.name())));
        assertThatThrownBy(() -> join(cy.player().rooms().replay(id))).hasMessageContaining("not_ready");

        Child frozen = servers.cluster().process(zoneOf(id));
        frozen.signal(Signal.STOP);
        try {
            first.awaitFrames(30);
        } finally {
            frozen.signal(Signal.CONT);
        }
        for (Signal signal : List.of(Signal.TERM, Signal.KILL)) {
            patiently()
                    .ignoreExceptions()
                    .until(() -> gm.zones().stream()
                                    .filter(zone -> zone.get("state").asString().equals("serving"))
                                    .count()
                            == 2);
            first.awaitFrames(5);
            Child zone = servers.cluster().process(zoneOf(id));
            long pid = zone.pid();
            zone.signal(signal);
            patiently().ignoreExceptions().until(() -> !zoneOf(id).equals(zone.name()));
            first.awaitFrames(20);
            patiently().ignoreExceptions().until(() -> zone.isAlive() && zone.pid() != pid);
        }
        servers.cluster().process("redis").signal(Signal.KILL);
        first.awaitFrames(40);
        assertThat(List.of(al.player().reconnects(), bo.player().reconnects())).containsOnly(0);
        servers.cluster().process("gateway-1").signal(Signal.KILL);
        patiently()
                .ignoreExceptions()
                .until(() ->
                        Stream.of(al, bo, cy).allMatch(each -> each.player().reconnects() == 1));
        first.awaitFrames(20);
        RoomResult result = first.win();

        assertThat(result.scores()).containsExactly(Race.GOAL, 0);
        assertThat(result.verified()).isTrue();
        assertThat(result.dropped()).isEmpty();
        String text = patiently()
                .ignoreExceptions()
                .until(() -> join(cy.player().rooms().replay(id)), Objects::nonNull);
        Replay replay = RoomJson.read(text, Replay.newBuilder()).build();
        assertThat(text.length()).as("it comes in several parts").isGreaterThan(100_000);
        for (Racer racer : racers) {
            assertThat(racer.result().scores()).isEqualTo(result.scores());
            assertSawNothingElse(racer, replay);
        }
        for (int seat = 0; seat < 2; seat++) {
            List<Integer> numbers = numbersOf(replay, seat);
            assertThat(numbers)
                    .isNotEmpty()
                    .isEqualTo(IntStream.rangeClosed(1, numbers.size()).boxed().toList());
        }
        patiently().ignoreExceptions().until(al::gold, gold -> gold == PRIZE);
        verifyWithTheLauncher(
                gm.get("/rooms/" + id + "/replay").is(200).response().body(), text);
        patiently()
                .ignoreExceptions()
                .untilAsserted(() -> assertThatThrownBy(() -> new Racer(bo, id, false).result())
                        .hasMessageContaining("over"));
        assertThat(List.of(al.gold(), bo.gold())).containsExactly(PRIZE, 0L);
    }

    private void verifyWithTheLauncher(String gameMasters, String players) throws IOException {
        assertThat(gameMasters).isEqualTo(players);
        Path file = Files.writeString(cleanup.temporaryFolder().resolve("replay.json"), players);
        try (Launcher replay = Launcher.run(
                Map.of(),
                List.of(Launcher.script().toString(), "replay", file.toString(), "--game", game.toString()))) {
            assertThat(replay.awaitExit()).as(replay.errors()).isZero();
            assertThat(replay.output()).contains("with the scores [100, 0]", "Verified");
        }
    }

    private static void assertSawNothingElse(Racer racer, Replay replay) {
        Map<Integer, RoomFrame> stored =
                replay.getFramesList().stream().collect(Collectors.toMap(RoomFrame::getNumber, frame -> frame));
        assertThat(racer.seen).containsKey(replay.getEnd().getFrame());
        racer.seen.forEach((number, text) -> assertThat(text)
                .as("frame " + number)
                .isEqualTo(
                        Racer.text(Match.step(number, stored.getOrDefault(number, RoomFrame.getDefaultInstance())))));
    }

    private static List<Integer> numbersOf(Replay replay, int seat) {
        return replay.getFramesList().stream()
                .flatMap(frame -> frame.getInputsList().stream())
                .filter(input -> input.getSeat() == seat && input.getData().size() > 1)
                .map(input -> input.getData().asReadOnlyByteBuffer().getInt(1))
                .toList();
    }
}
