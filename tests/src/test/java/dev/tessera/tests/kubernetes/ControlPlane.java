package dev.tessera.tests.kubernetes;

import static dev.tessera.tests.harness.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.infra.machine.Ports;
import dev.tessera.infra.machine.Programs;
import dev.tessera.infra.machine.Waiting;
import dev.tessera.tests.harness.Cleanup;
import dev.tessera.tests.harness.Tools;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPairGenerator;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Real etcd, API server and workload controllers, on loopback. Pods are made, and nothing runs them. Thread-safe. */
final class ControlPlane {
    private final String token = UUID.randomUUID().toString();
    private final Cleanup cleanup;
    private final Path folder;
    private final String url;
    private final HttpClient http;

    ControlPlane(Cleanup cleanup) throws Exception {
        Stream.of("helm", "kubectl", "etcd", "kube-apiserver", "kube-controller-manager")
                .forEach(Tools::require);
        this.cleanup = cleanup;
        folder = cleanup.temporaryFolder();
        Ports ports = new Ports();
        cleanup.add(ports::close);
        int port = ports.free();
        url = "https://127.0.0.1:" + port;
        String etcd = "http://127.0.0.1:" + ports.free();
        String peer = "http://127.0.0.1:" + ports.free();
        writeCredentials();

        start(
                "etcd",
                "--data-dir=etcd",
                "--listen-client-urls=" + etcd,
                "--advertise-client-urls=" + etcd,
                "--listen-peer-urls=" + peer,
                "--initial-advertise-peer-urls=" + peer,
                "--initial-cluster=default=" + peer);
        Process server = start(
                "kube-apiserver",
                "--etcd-servers=" + etcd,
                "--bind-address=127.0.0.1",
                "--advertise-address=127.0.0.1",
                "--secure-port=" + port,
                "--endpoint-reconciler-type=none",
                "--cert-dir=.",
                "--token-auth-file=tokens.csv",
                "--authorization-mode=RBAC",
                "--service-account-key-file=accounts.key",
                "--service-account-signing-key-file=accounts.key",
                "--service-account-issuer=" + url,
                "--service-cluster-ip-range=10.0.0.0/22");
        await().atMost(Waiting.START_LIMIT).until(() -> !server.isAlive() || Ports.accepts(Ports.LOOPBACK, port));
        assertThat(server.isAlive())
                .as(Files.readString(folder.resolve("kube-apiserver.log")))
                .isTrue();
        http = HttpClient.newBuilder().sslContext(trustingTheServer()).build();
        await().atMost(Waiting.START_LIMIT)
                .until(() -> send("GET", "/readyz", "").statusCode() == 200);
        start(
                "kube-controller-manager",
                "--kubeconfig=kubeconfig",
                "--secure-port=0",
                "--leader-elect=false",
                "--controllers=deployment-controller,replicaset-controller,statefulset-controller,disruption-controller");
    }

    /** Runs helm or kubectl against this server, whatever the user's own configuration names. */
    Programs.Outcome run(String program, List<String> arguments) {
        List<String> command = new ArrayList<>(List.of("env", "-i", "HOME=" + folder));
        command.addAll(List.of(Tools.require(program).toString(), "--kubeconfig=" + folder.resolve("kubeconfig")));
        command.addAll(arguments);
        return Programs.run(command);
    }

    /** The body may be JSON or YAML; that of a PATCH is merged into the object. */
    HttpResponse<String> send(String method, String path, String body) {
        HttpRequest request = HttpRequest.newBuilder(URI.create(url + path))
                .header("Authorization", "Bearer " + token)
                .header("Content-Type", method.equals("PATCH") ? "application/merge-patch+json" : "application/yaml")
                .method(method, HttpRequest.BodyPublishers.ofString(body))
                .build();
        return http.sendAsync(request, HttpResponse.BodyHandlers.ofString()).join();
    }

    /** Like {@link #send}, for a call that must succeed. */
    JsonNode call(String method, String path, String body) {
        HttpResponse<String> response = send(method, path, body);
        assertThat(response.statusCode()).as(response.body()).isBetween(200, 299);
        return JsonMapper.shared().readTree(response.body());
    }

    /** A new file with this text. */
    Path file(String text) {
        try {
            return Files.writeString(Files.createTempFile(folder, "input", ".yaml"), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void writeCredentials() throws IOException, GeneralSecurityException {
        byte[] key = KeyPairGenerator.getInstance("RSA")
                .generateKeyPair()
                .getPrivate()
                .getEncoded();
        Files.writeString(
                folder.resolve("accounts.key"),
                "-----BEGIN PRIVATE KEY-----\n%s\n-----END PRIVATE KEY-----\n"
                        .formatted(Base64.getMimeEncoder().encodeToString(key)));
        Files.writeString(folder.resolve("tokens.csv"), token + ",admin,1,system:masters\n");
        Files.writeString(folder.resolve("kubeconfig"), """
                apiVersion: v1
                kind: Config
                clusters: [{name: test, cluster: {server: "%s", certificate-authority: apiserver.crt}}]
                users: [{name: test, user: {token: "%s"}}]
                contexts: [{name: test, context: {cluster: test, user: test}}]
                current-context: test
                """.formatted(url, token));
    }

    private Process start(String program, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(Tools.require(program).toString()));
        command.addAll(List.of(arguments));
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve(program + ".log").toFile())
                .start();
        cleanup.add(() -> process.destroyForcibly().onExit().join());
        return process;
    }

    private SSLContext trustingTheServer() throws IOException, GeneralSecurityException {
        KeyStore trusted = KeyStore.getInstance(KeyStore.getDefaultType());
        trusted.load(null, null);
        try (InputStream in = Files.newInputStream(folder.resolve("apiserver.crt"))) {
            for (Certificate each : CertificateFactory.getInstance("X.509").generateCertificates(in)) {
                trusted.setCertificateEntry("server-" + trusted.size(), each);
            }
        }
        TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        trust.init(trusted);
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(null, trust.getTrustManagers(), null);
        return context;
    }
}
