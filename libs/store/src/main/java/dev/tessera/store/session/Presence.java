package dev.tessera.store.session;

import dev.tessera.store.redis.Keys;
import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.springframework.data.redis.core.StringRedisTemplate;

/** Who is in the world. Cells' checkpoints keep this, so no gateway's death can falsify it. Blocking; thread-safe. */
public final class Presence {
    private final StringRedisTemplate redis;

    public Presence(StringRedisTemplate redis) {
        this.redis = redis;
    }

    public Set<Long> onlineAmong(int realm, Collection<Long> characters) {
        if (characters.isEmpty()) {
            return Set.of();
        }
        Object[] ids = characters.stream().map(String::valueOf).toArray();
        Map<Object, Boolean> online = Objects.requireNonNull(redis.opsForSet().isMember(new Keys(realm).online(), ids));
        return characters.stream()
                .filter(id -> online.getOrDefault(id.toString(), false))
                .collect(Collectors.toUnmodifiableSet());
    }

    public Set<Long> online(int realm) {
        return Objects.requireNonNull(redis.opsForSet().members(new Keys(realm).online())).stream()
                .map(Long::valueOf)
                .collect(Collectors.toUnmodifiableSet());
    }

    /** @param realms each character's */
    public Set<Long> onlineAmong(Map<Long, Integer> realms) {
        return realms.keySet().stream().collect(Collectors.groupingBy(realms::get)).entrySet().stream()
                .flatMap(realm -> onlineAmong(realm.getKey(), realm.getValue()).stream())
                .collect(Collectors.toUnmodifiableSet());
    }
}
