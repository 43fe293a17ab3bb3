package dev.tessera.tests.social;

import static dev.tessera.tests.events.TestBus.eventually;
import static dev.tessera.tests.harness.TestPlayer.uniqueName;

import com.google.protobuf.ByteString;
import dev.tessera.events.Topic;
import dev.tessera.infra.faults.FaultyLink;
import dev.tessera.node.rpc.Peers;
import dev.tessera.protocol.events.ClusterEvent;
import dev.tessera.protocol.events.PresenceChanged;
import dev.tessera.protocol.play.Reply;
import dev.tessera.protocol.play.Request;
import dev.tessera.protocol.social.PlayerRequest;
import dev.tessera.protocol.social.SocialGrpc;
import dev.tessera.social.SocialService;
import dev.tessera.store.redis.Keys;
import dev.tessera.tests.events.TestBus;
import dev.tessera.tests.harness.TestService;
import dev.tessera.tests.login.Api;
import dev.tessera.tests.login.TestLogin;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.springframework.data.redis.core.SetOperations;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Login and social on real stores. The test plays the gateway, and says who is in the world as a zone would. */
final class SocialRig implements AutoCloseable {
    static final int MAX_FRIENDS = 3;
    static final int MAX_REQUESTS = 5;

    /** No other test's keys in the shared Redis are in this realm. */
    private static final int REALM = 4090;

    private final TestLogin login = TestLogin.shared();
    final FaultyLink linkToLogin =
            FaultyLink.to(URI.create("//" + login.service().grpcAddress()).getPort());
    private final TestBus bus = login.newBus();
    private final List<ClusterEvent> deliveries = bus.record(Topic.DELIVERIES);
    private final TestService social;

    SocialRig() {
        login.database()
                .sql("INSERT INTO realms VALUES (?, 'Social')")
                .param(REALM)
                .update();
        Map<String, String> environment = new HashMap<>(login.environment());
        environment.put("TESSERA_LOGIN_ADDRESS", "127.0.0.1:" + linkToLogin.port());
        environment.put("TESSERA_SOCIAL_MAX_FRIENDS", Integer.toString(MAX_FRIENDS));
        environment.put("TESSERA_SOCIAL_MAX_REQUESTS", Integer.toString(MAX_REQUESTS));
        social = TestService.start(SocialService.class, "social", environment);
    }

    /** Waits until social has handled the arrival, so that no test races with it by accident. */
    Member online() {
        Member member = new Member();
        member.setOnline(true);
        eventually()
                .until(() -> social.bean(JdbcClient.class)
                        .sql("SELECT EXISTS (SELECT FROM players WHERE id = ?)")
                        .param(member.id)
                        .query(Boolean.class)
                        .single());
        return member;
    }

    /** Ages everything that expires. */
    void letPass(String time) {
        JdbcClient database = social.bean(JdbcClient.class);
        database.sql("UPDATE friend_requests SET sent_at = sent_at - ?::interval")
                .param(time)
                .update();
        database.sql("UPDATE reply_windows SET used_at = used_at - ?::interval")
                .param(time)
                .update();
        TestLogin.runScheduledJobs(social);
    }

    Member offline() {
        return new Member();
    }

    @Override
    public void close() {
        social.close();
        bus.close();
        linkToLogin.close();
    }

    /** A new guest's character. Thread-safe. */
    final class Member {
        final String name = uniqueName() + "李";
        private final Api account = login.api().asNewGuest();
        private final long id = Long.parseLong(account.post("/characters", Map.of("name", name, "realm", REALM))
                .is(201)
                .text("id"));
        private final AtomicLong requests = new AtomicLong();

        Reply send(long session, long requestId, String request, String arguments) {
            return SocialGrpc.newBlockingStub(social.bean(Peers.class).channel(social.grpcAddress()))
                    .handle(PlayerRequest.newBuilder()
                            .setRealm(REALM)
                            .setCharacter(id)
                            .setName(name)
                            .setSession(session)
                            .setRequest(Request.newBuilder()
                                    .setId(requestId)
                                    .setName(request)
                                    .setArgs(ByteString.copyFromUtf8(arguments)))
                            .build());
        }

        Reply send(String request, String arguments) {
            return send(1, requests.incrementAndGet(), request, arguments);
        }

        /** The result's JSON, or the refusal's code. */
        String outcome(String request, String arguments) {
            Reply reply = send(request, arguments);
            return reply.hasError()
                    ? reply.getError().getCode()
                    : reply.getResult().toStringUtf8();
        }

        String asks(Member other) {
            return outcome("friends.request", other.json());
        }

        String accepts(Member other) {
            return outcome("friends.accept", other.json());
        }

        String lists() {
            return outcome("friends.list", "");
        }

        String json() {
            return "{\"name\":\"" + name + "\"}";
        }

        String json(String field, Object value) {
            return "{\"name\":\"%s\",\"%s\":%s}"
                    .formatted(name, field, value instanceof String ? "\"" + value + "\"" : value);
        }

        void setOnline(boolean online) {
            SetOperations<String, String> sets =
                    social.bean(StringRedisTemplate.class).opsForSet();
            String key = new Keys(REALM).online();
            if (online) {
                sets.add(key, Long.toString(id));
            } else {
                sets.remove(key, Long.toString(id));
            }
            bus.bus()
                    .publishAndWait(List.of(ClusterEvent.newBuilder()
                            .setRealm(REALM)
                            .setPresenceChanged(PresenceChanged.newBuilder()
                                    .setCharacter(id)
                                    .setOnline(online))
                            .build()));
        }

        void delete() {
            account.delete("/characters/" + id).is(204);
        }

        /** Each event so far, as its name, a space and its data. */
        List<String> heard() {
            return deliveries.stream()
                    .map(ClusterEvent::getPlayerNotified)
                    .filter(delivery -> delivery.getCharacter() == id && delivery.hasEvent())
                    .map(delivery -> delivery.getEvent().getName() + " "
                            + delivery.getEvent().getData().toStringUtf8())
                    .toList();
        }
    }
}
