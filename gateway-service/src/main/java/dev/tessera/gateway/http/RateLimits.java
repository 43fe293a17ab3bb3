package dev.tessera.gateway.http;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.github.bucket4j.Bucket;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import java.net.InetAddress;
import java.time.Duration;
import java.util.HexFormat;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/**
 * Token buckets in this gateway's memory, so that no store's outage stalls or refuses a request. Each method throws a
 * {@link Problem} when its bucket is empty. Thread-safe.
 */
@Component
public final class RateLimits {
    private static final int MAX_BUCKETS = 100_000;
    /** One IPv6 subscriber has a whole /64 to choose from. */
    private static final int NETWORK_BYTES = 8;

    private final Limit accounts;
    private final Limit addresses;
    private final Limit handshakes;

    RateLimits(HttpSettings settings, MeterRegistry meters) {
        accounts = new Limit("account", settings.accountRequestsPerSecond(), settings.accountBurst(), meters);
        addresses = new Limit("address", settings.addressRequestsPerSecond(), settings.addressBurst(), meters);
        handshakes = new Limit("handshake", settings.addressRequestsPerSecond(), settings.addressBurst(), meters);
    }

    public void chargeHandshake(InetAddress client) {
        handshakes.charge(network(client), "This address has opened too many connections.");
    }

    void chargeAddress(InetAddress client) {
        addresses.charge(network(client), "This address has sent too many requests.");
    }

    void chargeAccount(String account) {
        accounts.charge(account, "This account has sent too many requests.");
    }

    private static String network(InetAddress client) {
        byte[] address = client.getAddress();
        return HexFormat.of().formatHex(address, 0, Math.min(address.length, NETWORK_BYTES));
    }

    private static final class Limit {
        private final int perSecond;
        private final int burst;
        private final Cache<String, Bucket> buckets;
        private final Counter refusals;

        Limit(String name, int perSecond, int burst, MeterRegistry meters) {
            this.perSecond = perSecond;
            this.burst = burst;
            // A bucket that has had time to fill is as good as a new one.
            buckets = Caffeine.newBuilder()
                    .maximumSize(MAX_BUCKETS)
                    .expireAfterAccess(Duration.ofSeconds(1L + burst / perSecond))
                    .build();
            refusals = meters.counter("tessera.gateway.rate.refusals", "by", name);
            meters.gauge("tessera.gateway.rate.buckets", Tags.of("by", name), buckets, Cache::estimatedSize);
        }

        void charge(String key, String detail) {
            if (!buckets.get(key, absent -> newBucket()).tryConsume(1)) {
                refusals.increment();
                throw new Problem(
                        HttpStatus.TOO_MANY_REQUESTS,
                        "rate_limited",
                        detail + " The limit is " + perSecond + " a second, after a burst of " + burst + ".");
            }
        }

        private Bucket newBucket() {
            return Bucket.builder()
                    .addLimit(limit -> limit.capacity(burst).refillGreedy(perSecond, Duration.ofSeconds(1)))
                    .withNanosecondPrecision()
                    .build();
        }
    }
}
