package dev.tessera.tests.gateway;

import static dev.tessera.tests.harness.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.gateway.restrictions.Restrictions;
import dev.tessera.protocol.controls.AddressBan;
import dev.tessera.protocol.controls.Controls;
import dev.tessera.protocol.controls.Maintenance;
import dev.tessera.protocol.controls.SetBy;
import dev.tessera.protocol.controls.SwitchedOff;
import dev.tessera.protocol.link.Command;
import dev.tessera.protocol.play.Goodbye;
import dev.tessera.store.controls.ControlBoard;
import dev.tessera.store.session.Dismissals;
import dev.tessera.store.session.Sessions;
import dev.tessera.tests.gateway.Stage.Actor;
import dev.tessera.tests.gateway.Stage.Visit;
import dev.tessera.tests.harness.TestService;
import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.net.http.HttpResponse;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** The test plays world's part, and publishes the controls. */
class RestrictionsTest extends OnStage {
    private static final SetBy FOR_SPAM = SetBy.newBuilder().setReason("spam").build();

    @AfterEach
    void liftAll() {
        publish(Controls.newBuilder());
    }

    @Test
    void aCountdownIsToldToThoseInsideAndThoseWhoEnterAndThenOnlyTheAllowedStay() throws IOException {
        Actor player = stage.actor();
        Actor tester = stage.actor();
        try (Visit inside = player.enter(stage.url())) {
            Maintenance.Builder plan = Maintenance.newBuilder()
                    .setRealm(player.cell.realm())
                    .setMessage("Back at noon.")
                    .addAllowedCharacters(tester.id)
                    .addAllowedAddresses("192.0.2.0/28")
                    .setStartsAt(System.currentTimeMillis() + 600_000);
            publish(Controls.newBuilder().addMaintenance(plan));
            JsonNode notice = notice(inside, "tessera.maintenance");
            assertThat(notice.at("/params/startsAt").asLong()).isEqualTo(plan.getStartsAt());
            assertThat(notice.get("text").asString()).contains("10 min", "Back at noon.");

            try (Visit latecomer = tester.enter(stage.url())) {
                notice(latecomer, "tessera.maintenance");
                publish(Controls.newBuilder());
                notice(inside, "tessera.maintenance_cancelled");

                publish(Controls.newBuilder().addMaintenance(plan.setStartsAt(System.currentTimeMillis() + 1000)));
                assertThat(inside.client().farewell()).isEqualTo("maintenance");
                assertThat(System.currentTimeMillis()).isGreaterThanOrEqualTo(plan.getStartsAt());
                assertThat(inside.seat().detachLeaves()).isTrue();
                latecomer.provePlaying();
            }
            assertThat(JsonClient.resuming(stage.strictUrl(), inside.token(), 0).farewell())
                    .isEqualTo("maintenance");
            assertThat(JsonClient.withTicket(stage.url(), player.ticket()).farewell())
                    .isEqualTo("maintenance");
        }
        enterFrom("192.0.2.9", stage.actor()).close();

        publish(Controls.newBuilder());
        try (Visit again = player.enter(stage.url())) {
            again.provePlaying();
        }
    }

    @Test
    void whatIsSetForAnotherRealmTouchesNobody() {
        try (Visit visit = stage.actor().enter(stage.url())) {
            publish(Controls.newBuilder()
                    .addMaintenance(Maintenance.newBuilder().setRealm(77).setStartsAt(1))
                    .addSwitchedOff(SwitchedOff.newBuilder().setRealm(77).setRequest("attack")));
            assertReachesCell(visit, 1, "attack");
        }
    }

    @Test
    void switchesRefuseTheirRequestsAndLeaveReadingAndCancelling() {
        Actor actor = stage.actor();
        try (Visit visit = actor.enter(stage.url())) {
            publish(Controls.newBuilder()
                    .addSwitchedOff(SwitchedOff.newBuilder().setRequest("buy").setMessage("The shop pays twice."))
                    .addSwitchedOff(SwitchedOff.newBuilder().setFeature(SwitchedOff.Feature.TRADING))
                    .addSwitchedOff(SwitchedOff.newBuilder()
                            .setFeature(SwitchedOff.Feature.MAIL)
                            .setRealm(actor.cell.realm())));

            assertThat(refusal(visit, 1, "buy")).contains("the request buy", "The shop pays twice.");
            assertThat(refusal(visit, 2, "trade.confirm")).contains("trading");
            assertThat(refusal(visit, 3, "mail.claim")).contains("mail");
            assertReachesCell(visit, 4, "trade.cancel");
            assertReachesCell(visit, 5, "buyBack");
            visit.client().request(6, "mail.list");
            ScriptedSocial.Call first = stage.social.calls(actor.id).next();
            assertThat(first.request().getRequest().getName()).isEqualTo("mail.list");
            first.answer();

            publish(Controls.newBuilder());
            assertReachesCell(visit, 7, "buy");
        }
    }

    @ParameterizedTest
    @CsvSource({"198.51.100.64/26, 198.51.100.127, 198.51.100.128", "2001:db8:5::/48, 2001:db8:5:1::9, 2001:db8:6::9"})
    void aBannedRangeLosesItsSocketsHandshakesAndRestAndItsNeighboursDoNot(String range, String inside, String outside)
            throws IOException {
        try (RawClient playing = enterFrom(inside, stage.actor());
                RawClient silent = connectFrom(stage.strictUrl(), inside)) {
            publish(Controls.newBuilder()
                    .addAddressBans(AddressBan.newBuilder().setRange(range).setSet(FOR_SPAM)));
            assertThat(playing.farewell()).isEqualTo("banned");
            assertThat(silent.farewell()).isEqualTo("banned");
        }
        try (RawClient refused = connectFrom(stage.strictUrl(), inside);
                RawClient neighbour = connectFrom(stage.strictUrl(), outside);
                RawClient untrusted = connectFrom(stage.url(), inside)) {
            assertThat(refused.answer()).startsWith("HTTP/1.1 403");
            assertThat(neighbour.answer()).startsWith("HTTP/1.1 101");
            assertThat(untrusted.answer()).as("a header from no trusted proxy").startsWith("HTTP/1.1 101");
        }
        HttpResponse<String> rest = restFrom(outside + ", " + inside);
        Http.assertProblem(rest, 403, "address_banned");
        assertThat(rest.body()).contains("permanently", "spam");
        assertThat(restFrom(inside + ", " + outside).statusCode()).isEqualTo(200);
    }

    @Test
    void aTimedAddressBanEndsByItself() {
        long until = System.currentTimeMillis() + 1500;
        publish(Controls.newBuilder()
                .addAddressBans(AddressBan.newBuilder()
                        .setRange("203.0.113.5/32")
                        .setUntil(until)
                        .setSet(FOR_SPAM)));
        Http.assertProblem(restFrom("203.0.113.5"), 403, "address_banned");
        await().until(() -> restFrom("203.0.113.5").statusCode() == 200);
        assertThat(System.currentTimeMillis()).isGreaterThanOrEqualTo(until);
    }

    @Test
    void aDismissalEndsASessionThatWorldDidNotSeeAndSparesTheNextLogin() {
        Actor actor = stage.actor();
        try (Visit visit = actor.enter(stage.url())) {
            stage.gateway
                    .bean(Dismissals.class)
                    .add(
                            actor.id,
                            Goodbye.newBuilder()
                                    .setCode("kicked")
                                    .setDetail("Out.")
                                    .build())
                    .join();
            assertThat(visit.client().farewell()).isEqualTo("kicked");
            assertThat(visit.seat().detachLeaves()).isTrue();
            await().until(() -> stage.gateway
                    .bean(Sessions.class)
                    .resume(visit.token(), InetAddress.getLoopbackAddress())
                    .join()
                    .isEmpty());
        }
        try (Visit next = actor.enter(stage.strictUrl())) {
            publish(Controls.newBuilder());
            next.provePlaying();
        }
    }

    /** Returns once both gateways have it. */
    private void publish(Controls.Builder controls) {
        long last = stage.gateway.bean(Restrictions.class).controls().getVersion();
        long version = Math.max(last + 1, System.currentTimeMillis());
        stage.gateway
                .bean(ControlBoard.class)
                .publish(controls.setVersion(version).build())
                .join();
        for (TestService gateway : List.of(stage.gateway, stage.strictGateway)) {
            await().until(() -> gateway.bean(Restrictions.class).controls().getVersion() == version);
        }
    }

    private static JsonNode notice(Visit visit, String key) {
        return visit.client()
                .await("event", event -> event.at("/data/key").asString("").equals(key))
                .get("data");
    }

    private static String refusal(Visit visit, long id, String name) {
        visit.client().request(id, name);
        JsonNode error = visit.client().await("reply").get("error");
        assertThat(error.get("code").asString()).isEqualTo("switched_off");
        return error.get("detail").asString();
    }

    private static void assertReachesCell(Visit visit, long id, String name) {
        visit.client().request(id, name);
        assertThat(visit.seat().commands.next(Command::hasRequest).getRequest().getName())
                .isEqualTo(name);
    }

    private static RawClient connectFrom(URI gateway, String address) throws IOException {
        return new RawClient(gateway, "tessera.v1.json", "X-Forwarded-For: " + address);
    }

    private RawClient enterFrom(String address, Actor actor) throws IOException {
        RawClient client = connectFrom(stage.strictUrl(), address);
        client.sendJson("{'hello':{'ticket':'%s','build':7}}", actor.ticket());
        stage.zone.nextAttach(actor.id).accept("meadow");
        client.await("welcome");
        return client;
    }

    private HttpResponse<String> restFrom(String forwardedFor) {
        return Http.get(stage.strictUrl(), "/api/v1/jwks.json", "X-Forwarded-For", forwardedFor);
    }
}
