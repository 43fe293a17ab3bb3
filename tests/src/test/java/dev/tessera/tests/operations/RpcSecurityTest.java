package dev.tessera.tests.operations;

import static dev.tessera.tests.harness.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tessera.infra.cluster.Cluster;
import dev.tessera.infra.cluster.Replica;
import dev.tessera.infra.cluster.Service;
import dev.tessera.infra.machine.Ports;
import dev.tessera.node.rpc.Peers;
import dev.tessera.node.rpc.RpcRules;
import dev.tessera.node.rpc.RpcServer;
import dev.tessera.node.rpc.TlsSettings;
import dev.tessera.protocol.link.ZoneGrpc;
import dev.tessera.protocol.login.CharacterId;
import dev.tessera.protocol.login.CharacterInfo;
import dev.tessera.protocol.login.LoginGrpc;
import dev.tessera.tests.harness.TestCluster;
import io.grpc.CallOptions;
import io.grpc.Channel;
import io.grpc.ClientCall;
import io.grpc.Metadata;
import io.grpc.MethodDescriptor;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import io.grpc.stub.StreamObserver;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.micrometer.observation.ObservationRegistry;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Who may call a service: real servers and channels on loopback. */
class RpcSecurityTest {
    private static final TlsSettings PLAIN = new TlsSettings("", "", "", "");
    private static final String OLD = UUID.randomUUID().toString();
    private static final String NEW = UUID.randomUUID().toString();

    private final Ports ports = new Ports();
    private final Deque<Runnable> endings = new ArrayDeque<>();
    private final MeterRegistry meters = new SimpleMeterRegistry();

    @TempDir
    private Path folder;

    @AfterEach
    void stop() {
        endings.forEach(Runnable::run);
        ports.close();
    }

    @Test
    void everyMethodOfEveryServiceRefusesAnotherSecret() {
        Cluster cluster = TestCluster.shared().cluster();
        Peers stranger = peers(rules(NEW, "", PLAIN));
        List<String> refused = new ArrayList<>();
        for (Service service : List.of(Service.LOGIN, Service.SOCIAL, Service.WORLD, Service.ZONE)) {
            Replica replica = cluster.replicas(service).get(0);
            cluster.bean(replica.name(), RpcServer.class).methods().forEach(method -> {
                assertThat(open(stranger.channel(replica.grpcAddress()), method))
                        .as(method.getFullMethodName())
                        .isEqualTo(Status.Code.UNAUTHENTICATED);
                refused.add(method.getFullMethodName());
            });
        }
        assertThat(refused)
                .contains(
                        LoginGrpc.getRedeemTicketMethod().getFullMethodName(),
                        ZoneGrpc.getLinkMethod().getFullMethodName());
    }

    @Test
    void theSecretIsReplacedInThreeStepsEachOfWhichWorksBesideTheLast() {
        List<RpcRules> steps =
                List.of(rules(OLD, "", PLAIN), rules(OLD, NEW, PLAIN), rules(NEW, OLD, PLAIN), rules(NEW, "", PLAIN));
        List<String> servers = steps.stream().map(this::serve).toList();

        for (int i = 1; i < steps.size(); i++) {
            assertThat(call(steps.get(i), servers.get(i - 1))).isEqualTo(Status.Code.OK);
            assertThat(call(steps.get(i - 1), servers.get(i))).isEqualTo(Status.Code.OK);
        }
        assertThat(call(steps.get(0), servers.get(3))).isEqualTo(Status.Code.UNAUTHENTICATED);
        assertThat(call(rules("", "", PLAIN), servers.get(0))).isEqualTo(Status.Code.UNAUTHENTICATED);
    }

    @Test
    void withMutualTlsBothEndsNeedTheClustersAuthorityAndName() throws IOException {
        Authority ours = Authority.in(folder.resolve("ours"));
        Authority theirs = Authority.in(folder.resolve("theirs"));
        RpcRules member = rules(OLD, "", ours.issue("member", Authority.NAME, 30));
        String server = serve(member);
        // These two trust our certificate, so that only our end can be the one to refuse.
        Path both = Files.writeString(
                folder.resolve("both.crt"),
                Files.readString(ours.certificate()) + Files.readString(theirs.certificate()));
        TlsSettings foreign = theirs.issue("foreign", Authority.NAME, 30);
        RpcRules foreigner =
                rules(OLD, "", new TlsSettings(foreign.certificate(), foreign.key(), both.toString(), foreign.name()));
        TlsSettings shop = ours.issue("shop", "DNS:shop.internal", 30);
        TlsSettings twoNames = ours.issue("two", Authority.NAME + ",DNS:shop.internal", 30);
        RpcRules neighbour =
                rules(OLD, "", new TlsSettings(shop.certificate(), shop.key(), shop.ca(), "shop.internal"));

        assertThat(call(member, server)).isEqualTo(Status.Code.OK);
        assertThat(call(rules(NEW, "", twoNames), server)).isEqualTo(Status.Code.UNAUTHENTICATED);
        assertThat(call(rules(OLD, "", PLAIN), server)).isEqualTo(Status.Code.UNAVAILABLE);
        assertThat(call(foreigner, server)).isEqualTo(Status.Code.UNAVAILABLE);
        assertThat(call(member, serve(foreigner))).isEqualTo(Status.Code.UNAVAILABLE);
        assertThat(call(neighbour, serve(rules(OLD, "", twoNames)))).isEqualTo(Status.Code.UNAVAILABLE);
        assertThat(call(rules(OLD, "", twoNames), serve(neighbour))).isEqualTo(Status.Code.UNAVAILABLE);
    }

    @Test
    void renewedFilesCountForNewConnectionsWhileOpenOnesGoOn() throws IOException {
        Authority first = Authority.in(folder.resolve("first"));
        Authority second = Authority.in(folder.resolve("second"));
        TlsSettings mounted = first.issue("server", Authority.NAME, 5);
        String server = serve(rules(OLD, "", mounted));
        double expiry = expiry();
        TlsSettings early = first.issue("early", Authority.NAME, 5);
        Path firstCa = Files.copy(first.certificate(), folder.resolve("first.crt"));
        Peers connected = peers(
                rules(OLD, "", new TlsSettings(early.certificate(), early.key(), firstCa.toString(), early.name())));
        assertThat(call(connected, server)).isEqualTo(Status.Code.OK);

        TlsSettings renewed = second.issue("server", Authority.NAME, 20);
        Files.copy(Path.of(renewed.certificate()), Path.of(mounted.certificate()), StandardCopyOption.REPLACE_EXISTING);
        Files.copy(Path.of(renewed.key()), Path.of(mounted.key()), StandardCopyOption.REPLACE_EXISTING);
        Files.copy(Path.of(renewed.ca()), Path.of(mounted.ca()), StandardCopyOption.REPLACE_EXISTING);

        await().atMost(Duration.ofSeconds(30))
                .until(() -> expiry() > expiry + Duration.ofDays(14).toSeconds());
        assertThat(call(rules(OLD, "", renewed), server)).isEqualTo(Status.Code.OK);
        assertThat(call(connected, server)).isEqualTo(Status.Code.OK);
    }

    @Test
    void filesThatCannotWorkStopTheStartWithTheirCause() throws IOException {
        Authority ours = Authority.in(folder.resolve("ours"));
        TlsSettings good = ours.issue("good", Authority.NAME, 30);
        String strangers = Authority.in(folder.resolve("theirs")).certificate().toString();

        assertRefused(ours.issue("misnamed", "DNS:example.com", 30), "lacks the DNS name tessera.internal");
        assertRefused(
                new TlsSettings(
                        good.certificate(),
                        ours.issue("other", Authority.NAME, 30).key(),
                        good.ca(),
                        good.name()),
                "TESSERA_TLS_KEY is not its key");
        assertRefused(
                new TlsSettings(good.certificate(), good.key(), strangers, good.name()),
                "TESSERA_TLS_CA does not vouch");
        assertRefused(
                new TlsSettings(good.key(), good.key(), good.ca(), good.name()),
                "TESSERA_TLS_CERTIFICATE does not hold a certificate");
        assertRefused(
                new TlsSettings(good.certificate(), good.ca(), good.ca(), good.name()),
                "TESSERA_TLS_KEY does not hold");
        assertRefused(
                new TlsSettings(good.certificate(), good.key(), good.ca() + ".gone", good.name()),
                "ca.crt.gone, which cannot be read");
        assertThatThrownBy(() -> new TlsSettings(good.certificate(), good.key(), "", good.name()))
                .hasMessageContaining("Set all of");
    }

    private void assertRefused(TlsSettings tls, String cause) {
        assertThatThrownBy(() -> rules(OLD, "", tls)).hasMessageContaining(cause);
    }

    /** Of the first certificate that the test loaded. */
    private double expiry() {
        return meters.get("tessera.tls.expiry.timestamp.seconds").gauge().value();
    }

    private RpcRules rules(String secret, String other, TlsSettings tls) {
        RpcRules rules = new RpcRules(secret, other, tls, meters, ObservationRegistry.NOOP);
        endings.push(rules::close);
        return rules;
    }

    private Peers peers(RpcRules rules) {
        Peers peers = new Peers(rules);
        endings.push(peers::close);
        return peers;
    }

    private String serve(RpcRules rules) {
        int port = ports.free();
        RpcServer server = new RpcServer(
                new InetSocketAddress(InetAddress.getLoopbackAddress(), port),
                rules,
                List.of(new LoginGrpc.LoginImplBase() {
                    @Override
                    public void getCharacter(CharacterId id, StreamObserver<CharacterInfo> caller) {
                        caller.onNext(CharacterInfo.getDefaultInstance());
                        caller.onCompleted();
                    }
                }));
        server.start();
        endings.add(server::stop);
        return Ports.LOOPBACK + ":" + port;
    }

    private Status.Code call(RpcRules caller, String server) {
        return call(peers(caller), server);
    }

    private static Status.Code call(Peers caller, String server) {
        try {
            var unused = LoginGrpc.newBlockingStub(caller.channel(server))
                    .withDeadlineAfter(30, TimeUnit.SECONDS)
                    .getCharacter(CharacterId.getDefaultInstance());
            return Status.Code.OK;
        } catch (StatusRuntimeException e) {
            return e.getStatus().getCode();
        }
    }

    private static <Q, A> Status.Code open(Channel channel, MethodDescriptor<Q, A> method) {
        CompletableFuture<Status.Code> end = new CompletableFuture<>();
        ClientCall<Q, A> call = channel.newCall(method, CallOptions.DEFAULT.withDeadlineAfter(30, TimeUnit.SECONDS));
        call.start(
                new ClientCall.Listener<>() {
                    @Override
                    public void onClose(Status status, Metadata trailers) {
                        end.complete(status.getCode());
                    }
                },
                new Metadata());
        call.halfClose();
        return end.join();
    }
}
