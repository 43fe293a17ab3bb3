package dev.tessera.infra.stores;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tessera.infra.machine.Ports;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.net.URISyntaxException;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import org.apache.kafka.common.utils.Utils;

/** Tries a store once with a service's settings. Each gives the reason if that fails, and never a password. */
final class Probes {
    private static final int TIMEOUT_SECONDS = 5;
    private static final int REDIS_PORT = 6379;
    private static final int MAX_PORT = 65_535;

    private Probes() {}

    static Optional<String> postgres(Map<String, String> settings) {
        String url = settings.getOrDefault(Stores.POSTGRES_URL, "");
        try {
            DriverManager.getDriver(url);
        } catch (SQLException e) {
            return Optional.of("it is not of the form jdbc:postgresql://HOST:PORT/DATABASE");
        }
        Properties properties = new Properties();
        properties.setProperty("user", settings.getOrDefault(Stores.POSTGRES_USER, "tessera"));
        properties.setProperty("password", settings.getOrDefault(Stores.POSTGRES_PASSWORD, ""));
        properties.setProperty("loginTimeout", String.valueOf(TIMEOUT_SECONDS));
        try {
            DriverManager.getConnection(url, properties).close();
            return Optional.empty();
        } catch (SQLException e) {
            return Optional.of(String.valueOf(e.getMessage()).replaceAll("(?s)\\.(\\s.*)?$", ""));
        }
    }

    static Optional<String> redis(Map<String, String> settings) {
        Optional<String> malformed = Optional.of("it is not of the form redis://[[USER]:PASSWORD@]HOST[:PORT]");
        URI url;
        try {
            url = new URI(settings.getOrDefault(Stores.REDIS_URL, ""));
        } catch (URISyntaxException e) {
            return malformed;
        }
        boolean tls = "rediss".equals(url.getScheme());
        int port = url.getPort() < 0 ? REDIS_PORT : url.getPort();
        if (url.getHost() == null || port > MAX_PORT || !(tls || "redis".equals(url.getScheme()))) {
            return malformed;
        }
        try (Socket socket = new Socket()) {
            socket.connect(new InetSocketAddress(url.getHost(), port), TIMEOUT_SECONDS * 1000);
            socket.setSoTimeout(TIMEOUT_SECONDS * 1000);
            return tls ? Optional.empty() : ping(socket, url);
        } catch (IOException e) {
            return Optional.of(silent(url.getHost() + ":" + port));
        }
    }

    private static Optional<String> ping(Socket socket, URI url) throws IOException {
        List<List<String>> commands = new ArrayList<>();
        if (url.getUserInfo() != null) {
            List<String> auth = new ArrayList<>(List.of("AUTH"));
            auth.addAll(List.of(url.getUserInfo().split(":", 2)));
            auth.remove("");
            commands.add(auth);
        }
        commands.add(List.of("PING"));
        BufferedReader replies = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
        for (List<String> command : commands) {
            StringBuilder request = new StringBuilder("*" + command.size() + "\r\n");
            command.forEach(word -> request.append("$" + word.getBytes(UTF_8).length + "\r\n" + word + "\r\n"));
            socket.getOutputStream().write(request.toString().getBytes(UTF_8));
            String reply = String.valueOf(replies.readLine());
            if (!reply.startsWith("+")) {
                return Optional.of(
                        reply.startsWith("-") ? reply.replaceAll("^-|\\.$", "") : "the server there is not Redis");
            }
        }
        return Optional.empty();
    }

    /** A broker opens its port only once it can serve. */
    static Optional<String> kafka(Map<String, String> settings) {
        String servers = settings.getOrDefault(Stores.KAFKA_SERVERS, "");
        for (String server : servers.split(",", -1)) {
            String address = server.strip();
            if (!address.matches(".+:\\d{1,5}")
                    || Utils.getHost(address) == null
                    || Utils.getPort(address) > MAX_PORT) {
                return Optional.of("it is not of the form HOST:PORT[,HOST:PORT...]");
            }
            if (Ports.accepts(Utils.getHost(address), Utils.getPort(address))) {
                return Optional.empty();
            }
        }
        return Optional.of(silent(servers));
    }

    private static String silent(String address) {
        return "nothing answers at " + address;
    }
}
