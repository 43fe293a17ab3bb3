package dev.tessera.testkit;

import com.google.protobuf.ByteString;
import dev.tessera.game.Point;
import dev.tessera.protocol.goods.Unique;
import dev.tessera.testkit.internal.FakeConnection;
import dev.tessera.testkit.internal.SimulatedCluster;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Two traders on either side of a border, who send requests as JSON in which ' stands for ". */
abstract class Market {
    final TestWorld world = TestWorld.of(new Bazaar()).withBorderAtX(10);
    final SimulatedCluster cluster = world.cluster;
    final FakeConnection al = enter("Al", 9);
    final FakeConnection bo = enter("Bo", 11);

    FakeConnection enter(String name, double x) {
        FakeConnection connection = cluster.connect(cluster.newCharacter(name, Optional.of(new Point(x, 5))));
        connection.logIn();
        cluster.advance(500);
        return connection;
    }

    static long send(FakeConnection from, String request, String arguments) {
        return from.request(request, ByteString.copyFromUtf8(arguments.replace('\'', '"')));
    }

    /** The refusal's code, or "ok". */
    String ask(FakeConnection from, String request, String arguments) {
        long id = send(from, request, arguments);
        cluster.advance(500);
        return SandboxWorld.outcome(from, id);
    }

    static String partner(FakeConnection other) {
        return "{'partner':'" + other.character() + "'}";
    }

    /** The trade as the player was last told of it. */
    static JsonNode shown(FakeConnection player) {
        return player.events().stream()
                .filter(event -> event.getName().equals("trade.changed"))
                .reduce((earlier, later) -> later)
                .map(event -> JsonMapper.shared().readTree(event.getData().toByteArray()))
                .orElse(JsonMapper.shared().readTree("{\"state\":\"none\",\"revision\":0}"));
    }

    static String confirmation(FakeConnection player) {
        return "{'revision':" + shown(player).get("revision") + "}";
    }

    Map<String, Long> held(FakeConnection player) {
        return cluster.store().holder(player.character()).getAssetsMap();
    }

    List<Long> uniques(FakeConnection player) {
        return Unique.heldBy(cluster.store().holder(player.character())).stream()
                .map(item -> item.slot().item())
                .toList();
    }
}
