package dev.tessera.testkit;

import com.google.protobuf.ByteString;
import dev.tessera.game.EntityId;
import dev.tessera.game.Point;
import dev.tessera.protocol.play.Reply;
import dev.tessera.simulation.rules.RecordNames;
import dev.tessera.testkit.internal.FakeConnection;
import dev.tessera.testkit.internal.SimulatedCluster;
import java.nio.file.Path;
import java.util.Optional;

/** The sandbox game on two small maps, with the ways to reach below the testkit's public face. */
abstract class SandboxWorld {
    static final Path CONTENT = Path.of("src/test/resources/content");

    /** The maps' first cells. */
    static final long CELLAR = 1;

    static final long YARD = 2;

    final TestWorld world = TestWorld.of(new Sandbox(), CONTENT);
    final SimulatedCluster cluster = world.cluster;

    FakeConnection enter(String name, double x, double y) {
        FakeConnection connection = cluster.connect(cluster.newCharacter(name, Optional.of(new Point(x, y))));
        connection.logIn();
        cluster.tick();
        cluster.save();
        return connection;
    }

    /** Sends a request without waiting. */
    long send(FakeConnection from, Record request) {
        return from.request(
                RecordNames.of(request.getClass()), cluster.rules().codec().encode(request));
    }

    Reply ask(FakeConnection from, String name, String json) {
        return cluster.settle(from, name, ByteString.copyFromUtf8(json));
    }

    long held(FakeConnection player, String asset) {
        return cluster.store().holder(player.character()).getAssetsOrDefault(asset, 0);
    }

    <S extends Record> S state(FakeConnection player, Class<S> type) {
        return world.get(id(player), type);
    }

    static EntityId id(FakeConnection player) {
        return new EntityId(player.character());
    }

    /** The error's code, or "ok". */
    static String outcome(FakeConnection player, long request) {
        return player.reply(request)
                .map(reply -> reply.hasError() ? reply.getError().getCode() : "ok")
                .orElse("unanswered");
    }
}
