package dev.tessera.tests.gateway;

import static dev.tessera.tests.gateway.JsonClient.json;
import static dev.tessera.tests.harness.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.infra.faults.FaultyLink;
import dev.tessera.tests.harness.TestCluster;
import dev.tessera.tests.harness.TestPlayer;
import java.net.URI;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** The whole cluster, as seen by a script that has only HTTP and a WebSocket. */
class JsonPlayTest {
    private final URI url = TestCluster.shared().url();
    private long lastRequest;

    @Test
    void twoPlayersMeetMoveAndBecomeFriendsInPlainJson() {
        Person al = signUp();
        Person bo = signUp();
        try (JsonClient toAl = new JsonClient(url).send("{'hello':{'ticket':'%s'}}", ticket(al));
                JsonClient toBo = new JsonClient(url).send("{'hello':{'ticket':'%s'}}", ticket(bo))) {
            JsonNode welcome = toAl.expect("welcome");
            assertThat(welcome.get("entityId")).isEqualTo(json("'%s'", al.id()));
            assertThat(welcome.get("tickMillis")).isEqualTo(json("100"));
            assertThat(welcome.get("resumeToken").stringValue()).isNotEmpty();
            assertThat(welcome.get("refresh")).isEqualTo(json("false"));
            toBo.expect("welcome");
            JsonNode before = toAl.await("snapshot");
            assertThat(before.get("ackSeq")).isEqualTo(json("0"));

            toAl.send("{'input':{'seq':1,'dx':1,'dy':0}}");

            JsonNode after = toAl.await("snapshot", view -> view.get("ackSeq").intValue() == 1 && sees(view, bo));
            assertThat(after.get("tick").longValue())
                    .isGreaterThan(before.get("tick").longValue());
            assertThat(after.get("map").stringValue()).isEqualTo("meadow");
            assertThat(after.at("/self/id").stringValue()).isEqualTo(al.id());
            assertThat(after.at("/self/x").doubleValue() - before.at("/self/x").doubleValue())
                    .isBetween(0.49, 0.51);
            assertThat(after.at("/self/y")).isEqualTo(before.at("/self/y"));

            toAl.send("{'request':{'id':'1','name':'friends.request','args':{'name':'%s'}}}", bo.name());
            JsonNode reply = toAl.await("reply");
            assertThat(reply.propertyNames()).containsExactly("id", "result");
            assertThat(reply.get("id").stringValue()).isEqualTo("1");
            assertThat(reply.get("result").isObject()).isTrue();
            JsonNode event =
                    toBo.await("event", any -> any.get("name").stringValue().equals("friends.requested"));
            assertThat(event.at("/data/name").stringValue()).isEqualTo(al.name());

            toAl.send("{'request':{'id':'2','name':'friends.request','args':{'name':'Nobodyatall'}}}");
            JsonNode refusal = toAl.await("reply");
            assertThat(refusal.get("id").stringValue()).isEqualTo("2");
            assertThat(refusal.at("/error/code").stringValue()).isNotEmpty();
            assertThat(refusal.at("/error/detail").stringValue()).isNotEmpty();

            toAl.request(3, "wallet.get");
            assertThat(toAl.await("reply").at("/result/balances/gold")).isEqualTo(json("0"));
        }
    }

    @Test
    void aTicketWorksOnce() {
        String ticket = ticket(signUp());
        try (JsonClient first = JsonClient.withTicket(url, ticket)) {
            first.expect("welcome");

            assertThat(JsonClient.withTicket(url, ticket).farewell()).isEqualTo("bad_ticket");
            first.await("snapshot");
        }
    }

    @Test
    void aSecondLoginReplacesTheFirstAndVoidsItsResumeToken() {
        Person al = signUp();
        JsonClient first = JsonClient.withTicket(url, ticket(al));
        String token = first.expect("welcome").get("resumeToken").stringValue();

        try (JsonClient second = JsonClient.withTicket(url, ticket(al))) {
            assertThat(first.farewell()).isEqualTo("replaced");
            assertThat(JsonClient.resuming(url, token, 0).farewell()).isEqualTo("bad_resume_token");
            proveMoving(second);
        }
    }

    @Test
    void aLoginIsNotHeldUpByADeadSocketThatCannotHearItsGoodbye() {
        Person al = signUp();
        try (FaultyLink link = FaultyLink.to(url.getPort())) {
            JsonClient dead = JsonClient.withTicket(URI.create("http://127.0.0.1:" + link.port()), ticket(al));
            dead.await("snapshot");
            link.stall();

            try (JsonClient second = JsonClient.withTicket(url, ticket(al))) {
                second.await("snapshot");
                link.cut();
                dead.await("closed");
                proveMoving(second);
            }
        }
    }

    @Test
    void aRequestSentAgainAppliesOnceAlsoAfterAResume() {
        JsonClient first = JsonClient.withTicket(url, ticket(signUp()));
        String token = first.expect("welcome").get("resumeToken").stringValue();
        await().until(() -> potions(first, ++lastRequest) == 3);
        long drink = ++lastRequest;
        first.request(drink, "drink");
        first.request(drink, "drink");
        JsonNode reply = first.await("reply");
        assertThat(reply.has("result")).as("%s", reply).isTrue();
        assertThat(first.await("reply")).isEqualTo(reply);
        first.drop();

        try (JsonClient second = new JsonClient(url).send("{'hello':{'resumeToken':'%s'}}", token)) {
            second.request(drink, "drink");

            assertThat(second.await("reply")).isEqualTo(reply);
            assertThat(potions(second, ++lastRequest)).isEqualTo(2);
            proveMoving(second);
        }
    }

    private static int potions(JsonClient client, long id) {
        client.request(id, "wallet.get");
        return client.await("reply").at("/result/items/potion").asInt(0);
    }

    private static void proveMoving(JsonClient client) {
        double x = client.await("snapshot").at("/self/x").doubleValue();
        client.send("{'input':{'seq':1,'dx':-1,'dy':0}}");
        JsonNode moved = client.await("snapshot", view -> view.get("ackSeq").intValue() == 1);
        assertThat(moved.at("/self/x").doubleValue()).isLessThan(x);
    }

    private static boolean sees(JsonNode view, Person other) {
        return view.get("entities")
                .valueStream()
                .anyMatch(entity -> entity.get("id").stringValue().equals(other.id())
                        && entity.get("name").stringValue().equals(other.name()));
    }

    private Person signUp() {
        String name = TestPlayer.uniqueName();
        String credentials = JsonClient.text("{'username':'%s','password':'%s'}", name, TestPlayer.PASSWORD);
        assertThat(Http.post(url, "/api/v1/accounts", credentials).statusCode()).isEqualTo(201);
        String bearer = "Bearer "
                + Http.body(Http.post(url, "/api/v1/sessions", credentials))
                        .get("accessToken")
                        .stringValue();
        JsonNode character = Http.body(
                Http.post(url, "/api/v1/characters", JsonClient.text("{'name':'%s'}", name), "Authorization", bearer));
        return new Person(character.get("id").stringValue(), name, bearer);
    }

    private String ticket(Person person) {
        String path = "/api/v1/characters/" + person.id() + "/tickets";
        return Http.body(Http.post(url, path, "", "Authorization", person.bearer()))
                .get("ticket")
                .stringValue();
    }

    private record Person(String id, String name, String bearer) {}
}
