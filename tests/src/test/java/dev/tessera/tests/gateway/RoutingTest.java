package dev.tessera.tests.gateway;

import static dev.tessera.tests.gateway.JsonClient.json;
import static dev.tessera.tests.harness.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.infra.faults.FaultyLink;
import dev.tessera.protocol.link.Command;
import dev.tessera.tests.gateway.ScriptedZone.Seat;
import dev.tessera.tests.gateway.Stage.Actor;
import dev.tessera.tests.gateway.Stage.Visit;
import dev.tessera.tests.harness.TestService;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RoutingTest extends OnStage {
    @Test
    void afterARerouteTheNextCellGetsWhatWasNotAcknowledgedInOrder() {
        Actor actor = stage.actor();
        try (Visit visit = actor.enter(stage.url())) {
            JsonClient client = visit.client();
            for (int i = 1; i <= 3; i++) {
                client.send("{'input':{'seq':%d,'dx':1}}", i).request(i, "attack");
            }
            visit.seat().commands.next(command -> command.getRequest().getId() == 3);
            visit.seat().reply(2);
            visit.seat().snapshot(1, 1);
            visit.seat().reroute();
            visit.seat().event("from the forgotten attachment");
            Seat next = stage.zone.nextAttach(actor.id);
            client.send("{'input':{'seq':4,'dx':1}}").sync();
            assertThat(next.commands.waiting()).isEmpty();

            next.accept("cavern");

            assertThat(Stream.generate(next.commands::next).limit(5).map(RoutingTest::describe))
                    .containsExactly("input 2", "input 3", "input 4", "request 1", "request 3");
            assertThat(next.attach).isEqualTo(visit.seat().attach);
            assertThat(client.expect("scene").get("map").asString()).isEqualTo("cavern");
            next.event("from the new one");
            assertThat(client.expect("event").get("number").asInt()).isEqualTo(1);
        }
    }

    @Test
    void aMoveWithinOneMapShowsNothingButSnapshots() {
        Actor actor = stage.actor();
        try (Visit visit = actor.enter(stage.url())) {
            stage.place(actor.cell, stage.otherZone);
            visit.seat().reroute();

            stage.otherZone.nextAttach(actor.id).accept("meadow").snapshot(5, 0);

            assertThat(visit.client().expect("snapshot").get("tick").asInt()).isEqualTo(5);
        }
    }

    @Test
    void hundredsOfSessionsMoveTogetherOverOneStream() {
        ScriptedZone next = new ScriptedZone();
        Actor first = stage.actor();
        List<Visit> crowd = Stream.generate(() -> stage.actorIn(first.cell).enter(stage.url()))
                .limit(200)
                .toList();

        stage.unplace(first.cell);
        crowd.forEach(visit -> visit.seat().reroute());
        stage.place(first.cell, next);

        crowd.forEach(visit -> next.nextAttach(visit.seat().attach.getCharacter())
                .accept("meadow")
                .snapshot(1, 0));
        assertThat(crowd).allSatisfy(visit -> visit.client().expect("snapshot"));
        assertThat(next.dialled).hasValue(1);
        crowd.forEach(Visit::close);
    }

    @Test
    void aBrokenStreamIsDialledAgain() {
        Actor actor = stage.actor();
        try (Visit visit = actor.enter(stage.url())) {
            visit.client().request(1, "attack");
            visit.seat().commands.next();

            visit.seat().breakStream();

            Seat next = stage.zone.nextAttach(actor.id).accept("meadow");
            next.reply(next.commands.next().getRequest().getId());
            assertThat(visit.client().expect("reply")).isEqualTo(json("{'id':'1','result':{}}"));
        }
    }

    @Test
    void aHigherFenceFreesASessionFromAFrozenZoneWhoseLaterFramesAreDropped() {
        Actor actor = stage.actor();
        try (Visit visit = actor.enter(stage.url());
                Visit bystander = stage.actor().enter(stage.url())) {
            stage.place(actor.cell, stage.otherZone);

            Seat next = stage.otherZone.nextAttach(actor.id).accept("meadow");
            assertThat(next.attach.getFence()).isGreaterThan(visit.seat().attach.getFence());
            assertThat(visit.seat().detachLeaves()).isFalse();
            visit.seat().snapshot(1, 0);
            visit.seat().goodbye("replaced");
            bystander.provePlaying();
            next.snapshot(2, 0);
            assertThat(visit.client().expect("snapshot").get("tick").asInt()).isEqualTo(2);
        }
    }

    @Test
    void withNoZoneAPlayerIsToldToWaitAndGoesOnWhenOneComes() {
        Actor actor = stage.actor();
        try (Visit visit = actor.enter(stage.url())) {
            stage.unplace(actor.cell);

            assertThat(visit.client().await("waiting")).isEqualTo(json("{'reason':'no_zone','position':0}"));
            visit.client().request(1, "attack");
            stage.place(actor.cell, stage.zone);

            Seat next = stage.zone.nextAttach(actor.id).accept("meadow");
            assertThat(describe(next.commands.next())).isEqualTo("request 1");
        }
    }

    @Test
    void anUnansweredAttachIsGivenUpAndTriedAgain() {
        Actor actor = stage.actor();
        try (JsonClient client = JsonClient.withTicket(stage.url(), actor.ticket())) {
            assertThat(stage.zone.nextAttach(actor.id).detachLeaves()).isFalse();

            actor.welcome(client).provePlaying();
        }
    }

    @Test
    void aZoneThatHangsUpIsNotDialledInAHotLoop() {
        ScriptedZone rude = new ScriptedZone();
        rude.hangsUp = true;
        Actor actor = stage.actor();
        stage.place(actor.cell, rude);
        long start = System.nanoTime();
        List<JsonClient> clients = IntStream.range(0, 10)
                .mapToObj(i -> JsonClient.withTicket(
                        stage.url(), stage.actorIn(actor.cell).ticket()))
                .toList();

        await().until(() -> rude.dialled.get() >= 5);

        int dialled = rude.dialled.get();
        assertThat(dialled)
                .isLessThanOrEqualTo(
                        1 + (int) Duration.ofNanos(System.nanoTime() - start).toMillis() / 250);
        clients.forEach(JsonClient::close);
    }

    @Test
    void whileRedisIsAwayPlayAndRestGoOnAndLoginsWait() throws Exception {
        URI redis = stage.redisUrl();
        try (FaultyLink link = FaultyLink.to(redis.getPort());
                TestService gateway = stage.startGateway(Map.of(
                        "TESSERA_REDIS_URL", redis.toString().replace(":" + redis.getPort(), ":" + link.port())));
                Visit playing = stage.actor().enter(gateway.httpUrl())) {
            Actor late = stage.actor();
            link.cut();

            JsonClient waiting = JsonClient.withTicket(gateway.httpUrl(), late.ticket());
            assertThat(waiting.await("waiting").get("reason").asString()).isEqualTo("no_zone");
            assertThat(JsonClient.resuming(gateway.httpUrl(), playing.token(), 0)
                            .farewell())
                    .isEqualTo("unavailable");
            assertThat(Http.get(gateway.httpUrl(), "/api/v1/characters").statusCode())
                    .isEqualTo(200);
            playing.provePlaying();

            link.restore();
            try (Visit entered = late.welcome(waiting)) {
                entered.provePlaying();
            }
        }
    }

    private static String describe(Command command) {
        return command.hasInput()
                ? "input " + command.getInput().getSeq()
                : "request " + command.getRequest().getId();
    }
}
