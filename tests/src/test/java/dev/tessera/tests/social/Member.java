package dev.tessera.tests.social;

import static dev.tessera.tests.harness.Patience.await;
import static dev.tessera.tests.harness.TestPlayer.uniqueName;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.protobuf.ByteString;
import dev.tessera.node.rpc.Peers;
import dev.tessera.protocol.events.CharacterBanned;
import dev.tessera.protocol.events.CharacterPurged;
import dev.tessera.protocol.events.ClusterEvent;
import dev.tessera.protocol.events.PresenceChanged;
import dev.tessera.protocol.goods.Slot;
import dev.tessera.protocol.goods.Unique;
import dev.tessera.protocol.play.Reply;
import dev.tessera.protocol.play.Request;
import dev.tessera.protocol.social.Approval;
import dev.tessera.protocol.social.PlayerRequest;
import dev.tessera.protocol.social.SocialGrpc;
import dev.tessera.protocol.social.Subject;
import dev.tessera.protocol.state.Commit;
import dev.tessera.protocol.state.Notice;
import dev.tessera.store.catalogue.ThingIds;
import dev.tessera.store.redis.Keys;
import dev.tessera.tests.harness.TestService;
import dev.tessera.tests.login.Api;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.UnaryOperator;
import org.springframework.data.redis.core.StringRedisTemplate;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A new guest's character in a {@link SocialRig}. Arguments are JSON, in which ' stands for ". Thread-safe. */
final class Member {
    final String name = uniqueName() + "李";
    final long id;

    /** The one that it asks. */
    volatile TestService replica;

    private final SocialRig rig;
    private final Api account;
    private final AtomicLong requests = new AtomicLong();

    Member(SocialRig rig) {
        this.rig = rig;
        replica = rig.social;
        account = rig.login.api().asNewGuest();
        id = Long.parseLong(account.post("/characters", Map.of("name", name, "realm", SocialRig.REALM))
                .is(201)
                .text("id"));
        redis().opsForHash().putAll(new Keys(SocialRig.REALM).holder(id), Map.of("f", "1", "v", "0"));
    }

    static JsonNode json(String text) {
        return JsonMapper.shared().readTree(text.replace('\'', '"'));
    }

    Reply send(long session, long requestId, String request, String arguments, Approval approval) {
        return SocialGrpc.newBlockingStub(rig.social.bean(Peers.class).channel(replica.grpcAddress()))
                .handle(PlayerRequest.newBuilder()
                        .setRealm(SocialRig.REALM)
                        .setCharacter(id)
                        .setName(name)
                        .setSession(session)
                        .setApproval(approval)
                        .setRequest(Request.newBuilder()
                                .setId(requestId)
                                .setName(request)
                                .setArgs(ByteString.copyFromUtf8(arguments.replace('\'', '"'))))
                        .build());
    }

    Reply send(long session, long requestId, String request, String arguments) {
        return send(session, requestId, request, arguments, Approval.getDefaultInstance());
    }

    Reply send(String request, String arguments, Approval approval) {
        return send(1, requests.incrementAndGet(), request, arguments, approval);
    }

    Reply send(String request, String arguments) {
        return send(request, arguments, Approval.getDefaultInstance());
    }

    /** The refusal's code, or "ok". */
    String tries(String request, String arguments) {
        Reply reply = send(request, arguments);
        return reply.hasError() ? reply.getError().getCode() : "ok";
    }

    String tries(String request, Member other) {
        return tries(request, other.named());
    }

    /** The result of a request that must succeed. */
    JsonNode does(String request, String arguments) {
        Reply reply = send(request, arguments);
        assertThat(reply.hasError()).as("%s: %s", request, reply.getError()).isFalse();
        return JsonMapper.shared().readTree(reply.getResult().toByteArray());
    }

    JsonNode does(String request, Member other) {
        return does(request, other.named());
    }

    JsonNode does(String request) {
        return does(request, "");
    }

    /** One field of each entry in a list of a result. */
    List<String> lists(String request, String arguments, String list, String field) {
        return does(request, arguments)
                .required(list)
                .valueStream()
                .map(entry -> entry.required(field).asString())
                .toList();
    }

    /** Makes the request's transaction fail at its very end, after any commit, as a crash of social would. */
    void sendAndCrash(long session, String request, String arguments, Approval approval) {
        rig.database()
                .sql("ALTER TABLE replies ADD CONSTRAINT crash CHECK (player <> " + id + ") NOT VALID")
                .update();
        try {
            assertThatThrownBy(() -> send(session, 1, request, arguments, approval))
                    .hasMessageContaining("UNAVAILABLE");
        } finally {
            rig.database().sql("ALTER TABLE replies DROP CONSTRAINT crash").update();
        }
    }

    String named() {
        return "{'name':'" + name + "'}";
    }

    String named(String more) {
        return "{'name':'" + name + "'," + more + "}";
    }

    Subject subject() {
        return Subject.newBuilder()
                .setRealm(SocialRig.REALM)
                .setCharacter(id)
                .setName(name)
                .build();
    }

    Member given(String asset, long amount) {
        rig.commit(Commit.newBuilder().addLegs(Slot.inBag(asset).leg(id, amount)));
        return this;
    }

    /** Returns the item's id. */
    long givenSword(UnaryOperator<Unique> change) {
        long item = rig.social.bean(ThingIds.class).next(SocialRig.REALM);
        Commit.Builder commit = Commit.newBuilder();
        change.apply(Unique.create("sword", SocialRig.CATALOGUE.getItemsOrThrow("sword"), item, 0))
                .give(commit, id);
        rig.commit(commit);
        return item;
    }

    Map<String, Long> holds() {
        return rig.holder(id).getAssetsMap();
    }

    /** A durable record, as its cell would read it; empty if there is none. */
    String record(String record) {
        return rig.holder(id).getRecordsOrDefault(record, ByteString.EMPTY).toStringUtf8();
    }

    /** The messages of this type that wait for its cell, oldest first. */
    List<String> messages(String type) {
        return new TreeMap<>(rig.holder(id).getNoticesMap())
                .values().stream()
                        .flatMap(notices -> notices.getNoticesList().stream())
                        .map(Notice::getMessage)
                        .filter(message -> message.getType().equals(type))
                        .map(message -> message.getJson().toStringUtf8())
                        .toList();
    }

    /** Waits until social has handled it. */
    void setOnline(boolean online) {
        String key = new Keys(SocialRig.REALM).online();
        if (online) {
            redis().opsForSet().add(key, Long.toString(id));
        } else {
            redis().opsForSet().remove(key, Long.toString(id));
        }
        long before = System.currentTimeMillis();
        rig.publish(ClusterEvent.newBuilder()
                .setPresenceChanged(PresenceChanged.newBuilder()
                        .setCharacter(id)
                        .setOnline(online)
                        .setMap("meadow")));
        awaitRow("map_since >= " + before);
    }

    void delete() {
        account.delete("/characters/" + id).is(204);
        awaitRow("deleted");
    }

    void purge() {
        rig.publish(ClusterEvent.newBuilder()
                .setCharacterPurged(CharacterPurged.newBuilder().setCharacter(id)));
        awaitRow("purged");
    }

    void ban() {
        rig.publish(ClusterEvent.newBuilder()
                .setCharacterBanned(CharacterBanned.newBuilder().setCharacter(id)));
        awaitRow("banned");
    }

    /** One field of each such event so far. Like a gateway, it skips what an outbox has sent twice. */
    List<String> heard(String event, String field) {
        Set<List<?>> seen = new HashSet<>();
        return rig.deliveries.stream()
                .filter(delivery -> delivery.getRealm() == SocialRig.REALM)
                .filter(delivery -> seen.add(
                        List.of(delivery.getId(), delivery.getPlayerNotified().getCharacter())))
                .map(ClusterEvent::getPlayerNotified)
                .filter(delivery -> delivery.hasAudience()
                        ? delivery.getAudience().getEveryone()
                                != delivery.getAudience().getCharactersList().contains(id)
                        : delivery.getCharacter() == id)
                .filter(delivery -> delivery.getEvent().getName().equals(event))
                .map(delivery -> JsonMapper.shared()
                        .readTree(delivery.getEvent().getData().toByteArray())
                        .required(field)
                        .asString())
                .toList();
    }

    void hears(String event, String field, String... values) {
        await().untilAsserted(() -> assertThat(heard(event, field)).containsExactly(values));
    }

    private void awaitRow(String condition) {
        await().until(() -> rig.database()
                .sql("SELECT EXISTS (SELECT FROM players WHERE id = ? AND " + condition + ")")
                .param(id)
                .query(Boolean.class)
                .single());
    }

    private StringRedisTemplate redis() {
        return rig.social.bean(StringRedisTemplate.class);
    }
}
