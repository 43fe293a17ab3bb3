package dev.tessera.tests.login;

import static dev.tessera.tests.harness.Patience.patiently;
import static dev.tessera.tests.harness.TestPlayer.uniqueName;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tessera.events.Topic;
import dev.tessera.events.outbox.SqlOutbox;
import dev.tessera.infra.faults.FaultyLink;
import dev.tessera.infra.machine.Ports;
import dev.tessera.infra.stores.Stores;
import dev.tessera.protocol.events.ClusterEvent;
import dev.tessera.protocol.events.PresenceChanged;
import dev.tessera.protocol.login.Ticket;
import dev.tessera.tests.events.TestBus;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.springframework.transaction.support.TransactionTemplate;

@Tag("slow")
class LoginReplicasTest {
    @AutoClose
    private static final TestLogin STEADY = TestLogin.start(Map.of());

    private static final String POSTGRES = STEADY.environment().get(Stores.POSTGRES_URL);
    private static final int POSTGRES_PORT =
            URI.create(POSTGRES.substring("jdbc:".length())).getPort();

    @AutoClose
    private static final FaultyLink LINK = FaultyLink.to(POSTGRES_PORT);

    /** Whatever it makes expires at once, and it reaches the database through the link. */
    @AutoClose
    private static final TestLogin HASTY = STEADY.replica(Map.of(
            Stores.POSTGRES_URL,
            POSTGRES.replace(":" + POSTGRES_PORT, ":" + LINK.port()),
            "SPRING_DATASOURCE_HIKARI_CONNECTIONTIMEOUT",
            "1000",
            "TESSERA_LOGIN_ACCESS_TOKEN_LIFETIME",
            "1s",
            "TESSERA_LOGIN_SESSION_LIFETIME",
            "1s",
            "TESSERA_LOGIN_TICKET_LIFETIME",
            "1s",
            "TESSERA_LOGIN_PURGE_AFTER",
            "1s",
            "TESSERA_LOGIN_SWEEP_INTERVAL",
            "500ms"));

    @AutoClose
    private final TestBus bus = STEADY.newBus();

    private final Answer tokens = STEADY.api().post("/guests");
    private final Api player = STEADY.api().as(tokens);
    private final String name = uniqueName();
    private final String character = player.createCharacter(name).text("id");

    @Test
    void ticketsTokensAndAbandonedGuestsExpire() {
        String ticket = HASTY.api()
                .as(tokens)
                .post("/characters/" + character + "/tickets")
                .is(200)
                .text("ticket");
        Answer abandoned = HASTY.api().post("/guests");
        Answer brief = HASTY.api().post("/sessions", Map.of("guestKey", tokens.text("guestKey")));

        patiently().until(() -> count("SELECT count(*) FROM accounts WHERE id = " + abandoned.text("accountId")) == 0);
        patiently().until(() -> STEADY.api().as(brief).get("/characters").status() == 401);

        assertThat(STEADY.api().as(brief).get("/characters").isProblem(401, "invalid_token"))
                .contains("expired");
        STEADY.api().refresh(abandoned).isProblem(401, "invalid_refresh_token");
        assertThatThrownBy(() -> STEADY.rpc()
                        .redeemTicket(Ticket.newBuilder().setTicket(ticket).build()))
                .hasMessageStartingWith("NOT_FOUND");
        STEADY.api().refresh(tokens).is(200);
    }

    @Test
    void aDeletedCharacterIsSentAwayAndLaterPurged() {
        List<ClusterEvent> changes = bus.record(Topic.CHARACTERS);
        List<ClusterEvent> deliveries = bus.record(Topic.DELIVERIES);

        player.delete("/characters/" + character).is(204);

        patiently().until(() -> changes.size() == 2 && deliveries.size() == 1);
        assertThat(changes.get(0).getCharacterDeleted().getCharacter()).hasToString(character);
        assertThat(changes.get(1).getCharacterPurged().getCharacter()).hasToString(character);
        assertThat(changes).allMatch(event -> event.getRealm() == 1 && event.getAt() > 0);
        assertThat(deliveries.get(0).getPlayerNotified().getCharacter()).hasToString(character);
        assertThat(deliveries.get(0).getPlayerNotified().getGoodbye().getCode()).isEqualTo("character_deleted");
        assertThat(player.createCharacter(name).is(201).text("id")).isNotEqualTo(character);
    }

    @Test
    void twoReplicasRelayCommittedEventsOnceAndInOrder() {
        List<ClusterEvent> heard = bus.record(Topic.PRESENCE);

        for (int number = 0; number < 90; number++) {
            TestLogin replica = number % 2 == 0 ? STEADY : HASTY;
            boolean rollBack = number % 3 == 0;
            PresenceChanged.Builder body =
                    PresenceChanged.newBuilder().setCharacter(7).setMap("map " + number);
            replica.service().bean(TransactionTemplate.class).executeWithoutResult(transaction -> {
                replica.service()
                        .bean(SqlOutbox.class)
                        .add(ClusterEvent.newBuilder().setPresenceChanged(body));
                if (rollBack) {
                    transaction.setRollbackOnly();
                }
            });
        }

        patiently().until(() -> heard.size() >= 60 && count("SELECT count(*) FROM outbox") == 0);
        assertThat(heard.stream().map(event -> event.getPresenceChanged().getMap()))
                .containsExactlyElementsOf(IntStream.range(0, 90)
                        .filter(number -> number % 3 != 0)
                        .mapToObj(number -> "map " + number)
                        .toList());
    }

    @Test
    void withoutItsDatabaseAReplicaSaysSoAndRecovers() {
        Api cutOff = HASTY.api().as(tokens);
        LINK.cut();
        try {
            Answer answer = cutOff.get("/characters");
            answer.isProblem(503, "unavailable");
            assertThat(answer.header("Retry-After")).isNotEmpty();
            cutOff.post("/guests").isProblem(503, "unavailable");
            assertThatThrownBy(() -> HASTY.rpc().redeemTicket(Ticket.getDefaultInstance()))
                    .hasMessageStartingWith("UNAVAILABLE");
            cutOff.get("/jwks.json").is(200);
        } finally {
            LINK.restore();
        }
        patiently().until(() -> cutOff.get("/characters").status() == 200);
    }

    @Test
    void withoutKafkaEventsWaitInTheDatabaseUpToALimitForAReplicaThatHasIt() {
        Map<String, String> kafka =
                Map.of(Stores.KAFKA_SERVERS, STEADY.environment().get(Stores.KAFKA_SERVERS));
        try (Ports ports = new Ports();
                TestLogin cutOff = TestLogin.start(
                        Map.of(Stores.KAFKA_SERVERS, "127.0.0.1:" + ports.free(), "TESSERA_OUTBOX_MAX_EVENTS", "2"));
                TestBus listener = new TestBus(cutOff.changed(kafka))) {
            List<ClusterEvent> changes = listener.record(Topic.CHARACTERS);
            Api guest = cutOff.api().asNewGuest();
            String deleted = guest.createCharacter("Al").text("id");
            String kept = guest.createCharacter("Bo").text("id");
            guest.delete("/characters/" + deleted).is(204);
            Gauge waiting = cutOff.service()
                    .bean(MeterRegistry.class)
                    .get("tessera.outbox.events")
                    .gauge();
            patiently().until(() -> waiting.value() == 2);

            guest.delete("/characters/" + kept).isProblem(503, "unavailable");
            guest.post("/characters/" + kept + "/tickets").is(200);

            cutOff.close();
            try (TestLogin connected = cutOff.replica(kafka)) {
                patiently().until(() -> !changes.isEmpty());
                assertThat(changes.get(0).getCharacterDeleted().getCharacter()).hasToString(deleted);
            }
        }
    }

    private static int count(String query) {
        return STEADY.database().sql(query).query(Integer.class).single();
    }
}
