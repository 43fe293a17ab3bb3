package dev.tessera.infra.chaos.rig;

import dev.tessera.infra.cluster.Replica;
import dev.tessera.infra.faults.FaultyLink;
import dev.tessera.infra.machine.Ports;
import dev.tessera.infra.stores.Stores;
import java.net.URI;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/** The proxies that stand between the parts of a cluster. Thread-safe. */
public final class Links implements AutoCloseable {
    private final Map<String, FaultyLink> inbound = new ConcurrentHashMap<>();
    private final Map<String, FaultyLink> redis = new ConcurrentHashMap<>();

    /** Leads a zone to Redis through one proxy, and has it advertise another as its own address. */
    void wire(Replica zone, Map<String, String> settings) {
        String url = settings.getOrDefault(Stores.REDIS_URL, "");
        FaultyLink toRedis = FaultyLink.to(URI.create(url).getPort());
        redis.put(zone.name(), toRedis);
        settings.put(Stores.REDIS_URL, url.replaceFirst("\\d+$", String.valueOf(toRedis.port())));
        settings.put(
                "TESSERA_ADVERTISED_PORT",
                String.valueOf(open(zone, zone.grpcPort()).port()));
    }

    /** The address at which bots reach a gateway. */
    URI entrance(Replica gateway) {
        return URI.create("http://" + Ports.LOOPBACK + ":"
                + open(gateway, gateway.httpPort()).port());
    }

    /** From the gateways to a zone, or from the bots to a gateway. */
    public FaultyLink into(String replica) {
        return Objects.requireNonNull(inbound.get(replica), replica);
    }

    public FaultyLink toRedis(String zone) {
        return Objects.requireNonNull(redis.get(zone), zone);
    }

    private FaultyLink open(Replica replica, int port) {
        return inbound.computeIfAbsent(replica.name(), unused -> FaultyLink.to(port));
    }

    @Override
    public void close() {
        inbound.values().forEach(FaultyLink::close);
        redis.values().forEach(FaultyLink::close);
    }
}
