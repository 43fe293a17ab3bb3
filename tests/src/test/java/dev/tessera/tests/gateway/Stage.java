package dev.tessera.tests.gateway;

import static dev.tessera.tests.harness.Patience.await;

import com.google.protobuf.ByteString;
import com.nimbusds.jose.JOSEException;
import dev.tessera.events.EventBus;
import dev.tessera.gateway.GatewayService;
import dev.tessera.infra.machine.Ports;
import dev.tessera.node.rpc.RpcRules;
import dev.tessera.node.rpc.RpcServer;
import dev.tessera.node.rpc.TlsSettings;
import dev.tessera.protocol.Ids;
import dev.tessera.protocol.LiveStates;
import dev.tessera.protocol.events.ClusterEvent;
import dev.tessera.protocol.events.PlayerNotified;
import dev.tessera.protocol.login.CharacterInfo;
import dev.tessera.protocol.play.Event;
import dev.tessera.protocol.space.Copies;
import dev.tessera.protocol.state.Holder;
import dev.tessera.protocol.world.AdmitReply;
import dev.tessera.protocol.world.AdmitRequest;
import dev.tessera.protocol.world.WorldGrpc;
import dev.tessera.store.leader.Term;
import dev.tessera.store.placement.CellDirectory;
import dev.tessera.store.placement.CellEntry;
import dev.tessera.store.realm.RealmRecords;
import dev.tessera.store.redis.Keys;
import dev.tessera.store.resident.Residents;
import dev.tessera.tests.gateway.ScriptedZone.Seat;
import dev.tessera.tests.harness.TestService;
import dev.tessera.tests.harness.TestStores;
import io.grpc.BindableService;
import io.grpc.stub.StreamObserver;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.micrometer.observation.ObservationRegistry;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.springframework.boot.availability.ApplicationAvailability;
import org.springframework.boot.availability.ReadinessState;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.util.FileSystemUtils;
import tools.jackson.databind.JsonNode;

/** Real gateways on real Redis and Kafka, among services whose parts the tests play. */
final class Stage implements AutoCloseable {
    private static final int REALM = 4000;

    /** For lines and characters. The stores outlast a stage. */
    private static final AtomicInteger SERIALS = new AtomicInteger();

    private static final Term TERM = new Term("the stage");
    private static final Map<String, String> STRICT = Map.ofEntries(
            Map.entry("TESSERA_GATEWAY_HELLO_MILLIS", "2000"),
            Map.entry("TESSERA_GATEWAY_SILENCE_MILLIS", "2400"),
            Map.entry("TESSERA_GATEWAY_SOCIAL_MILLIS", "500"),
            Map.entry("TESSERA_GATEWAY_PARKED_MILLIS", "500"),
            Map.entry("TESSERA_GATEWAY_MIN_BUILD", "7"),
            Map.entry("TESSERA_GATEWAY_TRUSTED_PROXIES", "127.0.0.1,10.0.0.0/8"),
            Map.entry("TESSERA_GATEWAY_ALLOWED_ORIGINS", "https://*.example.com"),
            Map.entry("TESSERA_GATEWAY_ACCOUNT_BURST", "5"),
            Map.entry("TESSERA_GATEWAY_ACCOUNT_REQUESTS_PER_SECOND", "1"),
            Map.entry("TESSERA_GATEWAY_ADDRESS_BURST", "50"),
            Map.entry("TESSERA_GATEWAY_ADDRESS_REQUESTS_PER_SECOND", "1"));

    final ScriptedLogin login = new ScriptedLogin();
    final ScriptedSocial social = new ScriptedSocial();
    final ScriptedZone zone = new ScriptedZone();
    final ScriptedZone otherZone = new ScriptedZone();
    final Path webRoot =
            Files.createDirectory(Files.createTempDirectory("tessera-stage").resolve("web"));
    /** With the default settings. */
    final TestService gateway;
    /** With short times and low rates. */
    final TestService strictGateway;

    private final Ports ports = new Ports();
    private final List<RpcServer> servers = new ArrayList<>();
    private final Map<BindableService, String> addresses = new HashMap<>();
    private final Map<String, String> environment =
            new HashMap<>(TestStores.shared().environment());

    private Stage() throws IOException, JOSEException {
        environment.put("TESSERA_LOGIN_URL", login.url());
        environment.put("TESSERA_LOGIN_ADDRESS", serve(login));
        environment.put("TESSERA_SOCIAL_ADDRESS", serve(social));
        environment.put("TESSERA_WEB_ROOT", webRoot.toString());
        gateway = startGateway(Map.of());
        strictGateway = startGateway(STRICT);
        RealmRecords realms = gateway.bean(RealmRecords.class);
        realms.takeOver(TERM, REALM);
        realms.open(TERM, realms.status(REALM), 1, 0);
    }

    TestService startGateway(Map<String, String> settings) {
        Map<String, String> all = new HashMap<>(environment);
        all.putAll(settings);
        TestService started = TestService.start(GatewayService.class, "gateway", all);
        await().until(
                        started.bean(ApplicationAvailability.class)::getReadinessState,
                        ReadinessState.ACCEPTING_TRAFFIC::equals);
        return started;
    }

    URI url() {
        return gateway.httpUrl();
    }

    URI strictUrl() {
        return strictGateway.httpUrl();
    }

    URI redisUrl() {
        return URI.create(environment.get("TESSERA_REDIS_URL"));
    }

    /** A character with a cell of its own, on {@link #zone}. */
    Actor actor() {
        CellEntry cell = gateway.bean(CellDirectory.class)
                .open(TERM, REALM, "meadow", Copies.line(SERIALS.incrementAndGet()))
                .orElseThrow();
        place(cell, zone);
        return actorIn(cell);
    }

    Actor actorIn(CellEntry cell) {
        long id = Ids.character(REALM, SERIALS.incrementAndGet());
        Holder holder = Holder.newBuilder().setId(id).build();
        var status = gateway.bean(RealmRecords.class).status(REALM);
        if (!gateway.bean(Residents.class).admit(status, "Actor" + id, holder, ByteString.EMPTY, cell.id())) {
            throw new IllegalStateException("Redis did not admit " + id);
        }
        return new Actor(id, cell);
    }

    /** From now on, a leader of world puts each stand-in that it is asked for into a new cell on {@link #otherZone}. */
    AutoCloseable withArena() {
        RealmRecords realms = gateway.bean(RealmRecords.class);
        realms.takeOver(TERM, Ids.ARENA_REALM);
        realms.open(TERM, realms.status(Ids.ARENA_REALM), 1, 0);
        StringRedisTemplate redis = gateway.bean(StringRedisTemplate.class);
        redis.opsForValue().set(Keys.LEADER_ADDRESS, serve(new WorldGrpc.WorldImplBase() {
            @Override
            public void admit(AdmitRequest request, StreamObserver<AdmitReply> reply) {
                long match = Ids.thing(REALM, SERIALS.incrementAndGet());
                CellEntry cell = gateway.bean(CellDirectory.class)
                        .open(TERM, request.getRealm(), "pit", Copies.ofMatch(match))
                        .orElseThrow();
                place(cell, otherZone);
                Holder holder =
                        Holder.newBuilder().setId(request.getCharacter()).build();
                gateway.bean(Residents.class)
                        .admitStandIn(match, request.getName(), holder, LiveStates.NEW_CHARACTER, cell.id());
                reply.onNext(AdmitReply.getDefaultInstance());
                reply.onCompleted();
            }
        }));
        return () -> redis.delete(Keys.LEADER_ADDRESS);
    }

    /** Raises the cell's fence. */
    void place(CellEntry cell, ScriptedZone to) {
        String address = serve(to);
        gateway.bean(CellDirectory.class).place(TERM, cell, "zone-at-" + address, "first", address);
    }

    void unplace(CellEntry cell) {
        gateway.bean(CellDirectory.class).unplace(TERM, cell);
    }

    /** The sum of the meters of this name and these tags. */
    static double metric(TestService of, String name, String... tags) {
        return of.bean(MeterRegistry.class).find("tessera.gateway." + name).tags(tags).meters().stream()
                .mapToDouble(meter -> meter.measure().iterator().next().getValue())
                .sum();
    }

    private String serve(BindableService service) {
        return addresses.computeIfAbsent(service, absent -> {
            int port = ports.free();
            RpcServer server = new RpcServer(
                    new InetSocketAddress(InetAddress.getLoopbackAddress(), port),
                    new RpcRules(
                            TestService.CLUSTER_SECRET,
                            "",
                            new TlsSettings("", "", "", ""),
                            new SimpleMeterRegistry(),
                            ObservationRegistry.NOOP),
                    List.of(service));
            server.start();
            servers.add(server);
            return Ports.LOOPBACK + ":" + port;
        });
    }

    @Override
    public void close() throws IOException {
        strictGateway.close();
        gateway.close();
        servers.forEach(RpcServer::stop);
        login.stop();
        ports.close();
        FileSystemUtils.deleteRecursively(webRoot.getParent());
    }

    /** A client that has been welcomed, and the cell's end of its attachment. */
    record Visit(JsonClient client, Seat seat, JsonNode welcome) implements AutoCloseable {
        String token() {
            return welcome.get("resumeToken").asString();
        }

        /** Fails unless an input goes up and a snapshot comes down. */
        void provePlaying() {
            client.send("{'input':{'seq':999,'dx':1}}");
            seat.commands.next(command -> command.getInput().getSeq() == 999);
            seat.snapshot(999, 999);
            client.await("snapshot", view -> view.get("tick").asInt() == 999);
        }

        @Override
        public void close() {
            client.close();
        }
    }

    final class Actor {
        final long id;
        final CellEntry cell;

        private Actor(long id, CellEntry cell) {
            this.id = id;
            this.cell = cell;
        }

        String ticket() {
            return login.ticket(CharacterInfo.newBuilder()
                    .setRealm(REALM)
                    .setId(id)
                    .setName("Actor" + id)
                    .build());
        }

        Visit enter(URI gatewayUrl) {
            return welcome(JsonClient.withTicket(gatewayUrl, ticket()));
        }

        Visit welcome(JsonClient client) {
            return welcome(client, zone.nextAttach(id));
        }

        Visit welcome(JsonClient client, Seat seat) {
            seat.accept("meadow");
            JsonNode welcome = client.expect("welcome");
            client.expect("scene");
            return new Visit(client, seat, welcome);
        }

        /** Over Kafka, as social does. */
        void notify(String eventId, String name) {
            notify(
                    eventId,
                    PlayerNotified.newBuilder().setEvent(Event.newBuilder().setName(name)));
        }

        void notify(String eventId, PlayerNotified.Builder notice) {
            gateway.bean(EventBus.class)
                    .publishAndWait(List.of(ClusterEvent.newBuilder()
                            .setId(eventId)
                            .setRealm(REALM)
                            .setPlayerNotified(notice.setCharacter(id))
                            .build()));
        }
    }

    /** Hands the stage to tests, and has JUnit close it after the last test. */
    static final class Shared implements ParameterResolver {
        @Override
        public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
            return parameter.getParameter().getType() == Stage.class;
        }

        @Override
        public Stage resolveParameter(ParameterContext parameter, ExtensionContext context) {
            return context.getRoot()
                    .getStore(ExtensionContext.Namespace.GLOBAL)
                    .computeIfAbsent(Stage.class, key -> open(), Stage.class);
        }

        private static Stage open() {
            try {
                return new Stage();
            } catch (IOException | JOSEException e) {
                throw new IllegalStateException("The stage did not start", e);
            }
        }
    }
}
