package dev.tessera.infra.cluster;

import dev.tessera.infra.machine.Ports;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;

/** One replica's name and ports, which hold across its restarts. */
public record Replica(Service service, String name, int httpPort, int grpcPort, int managementPort) {
    private static final int PROBE_TIMEOUT_MILLIS = 3000;

    /** A gateway's public address, world's admin address or login's own; zones and social serve nothing here. */
    public URI httpUrl() {
        return url(httpPort);
    }

    /** Serves {@code /actuator/health} and {@code /actuator/prometheus}. */
    public URI managementUrl() {
        return url(managementPort);
    }

    public String grpcAddress() {
        return Ports.LOOPBACK + ":" + grpcPort;
    }

    public boolean isReady() {
        return isHealthy("readiness");
    }

    public boolean isHealthy(String part) {
        try {
            HttpURLConnection probe = (HttpURLConnection)
                    managementUrl().resolve("/actuator/health/" + part).toURL().openConnection(Proxy.NO_PROXY);
            probe.setConnectTimeout(PROBE_TIMEOUT_MILLIS);
            probe.setReadTimeout(PROBE_TIMEOUT_MILLIS);
            try {
                return probe.getResponseCode() == HttpURLConnection.HTTP_OK;
            } finally {
                probe.disconnect();
            }
        } catch (IOException e) {
            return false;
        }
    }

    private static URI url(int port) {
        return URI.create("http://" + Ports.LOOPBACK + ":" + port);
    }
}
