package dev.tessera.tests.stores;

import static dev.tessera.tests.harness.Patience.throughOutages;

import com.google.protobuf.ByteString;
import dev.tessera.economy.Economy;
import dev.tessera.protocol.state.CommitResult;
import dev.tessera.protocol.state.Holder;
import dev.tessera.protocol.state.Leg;
import dev.tessera.store.StoreConfiguration;
import dev.tessera.store.holder.HolderCache;
import dev.tessera.store.realm.RealmRecords;
import dev.tessera.store.realm.RealmStatus;
import dev.tessera.store.redis.Keys;
import dev.tessera.store.resident.Residents;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.core.env.SystemEnvironmentPropertySource;
import org.springframework.data.redis.core.HashOperations;
import org.springframework.data.redis.core.StringRedisTemplate;

/** The store and the economy as a service has them, for one realm. Thread-safe. */
final class StoreClient implements AutoCloseable {
    final int realm;
    final Keys keys;
    private final AnnotationConfigApplicationContext context = new AnnotationConfigApplicationContext();

    StoreClient(int realm, Map<String, String> environment) {
        this.realm = realm;
        this.keys = new Keys(realm);
        context.getEnvironment()
                .getPropertySources()
                .addFirst(new SystemEnvironmentPropertySource("test-systemEnvironment", Map.copyOf(environment)));
        context.registerBean(Clock.class, Clock::systemUTC);
        context.register(SimpleMeterRegistry.class, StoreConfiguration.class, Economy.class);
        context.refresh();
    }

    static Leg gold(long holder, long amount) {
        return Leg.newBuilder()
                .setHolder(holder)
                .setAsset("gold")
                .setAmount(amount)
                .build();
    }

    static boolean isConfirmed(CommitResult result) {
        return result.getStatus() == CommitResult.Status.APPLIED || result.getStatus() == CommitResult.Status.REPEATED;
    }

    <T> T bean(Class<T> type) {
        return context.getBean(type);
    }

    StringRedisTemplate redis() {
        return bean(StringRedisTemplate.class);
    }

    HashOperations<String, String, String> hashes() {
        return redis().opsForHash();
    }

    RealmStatus status() {
        return bean(RealmRecords.class).status(realm);
    }

    /** As world admits a new character. */
    void admit(long character) {
        bean(Residents.class)
                .admit(status(), "Al", Holder.newBuilder().setId(character).build(), ByteString.EMPTY, 1);
    }

    /** One attempt. */
    CommitResult move(String key, Leg... legs) {
        return bean(Economy.class).move(realm, key, "test", List.of(legs)).join();
    }

    /** Sends a move again until it is confirmed, and returns its key. */
    String confirm(Leg... legs) {
        String key = UUID.randomUUID().toString();
        throughOutages("a move is confirmed").until(() -> move(key, legs), StoreClient::isConfirmed);
        return key;
    }

    Holder holder(long id) {
        return bean(HolderCache.class).reload(realm, id).join();
    }

    long goldOf(long id) {
        return holder(id).getAssetsOrDefault("gold", 0);
    }

    boolean holds(long character) {
        return hashes().hasKey(keys.names(), Long.toString(character));
    }

    @Override
    public void close() {
        context.close();
    }
}
