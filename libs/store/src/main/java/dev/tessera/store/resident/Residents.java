package dev.tessera.store.resident;

import com.google.protobuf.ByteString;
import dev.tessera.protocol.state.Holder;
import dev.tessera.store.holder.HolderFields;
import dev.tessera.store.realm.RealmStatus;
import dev.tessera.store.redis.Call;
import dev.tessera.store.redis.Keys;
import dev.tessera.store.redis.Redis;
import dev.tessera.store.redis.Script;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.springframework.data.redis.core.StringRedisTemplate;

/** The characters that Redis holds. One that is absent is loaded from the archive, never made up. Blocking; thread-safe. */
public final class Residents {
    private static final Script ADMIT = Script.of(Residents.class, "admit");
    private static final Script EVICT = Script.of(Residents.class, "evict");

    private final Redis redis;
    private final StringRedisTemplate template;

    public Residents(Redis redis, StringRedisTemplate template) {
        this.redis = redis;
        this.template = template;
    }

    /**
     * Adds whatever Redis lacks of a character, and leaves the rest.
     *
     * @param before read before the archive was, so that a restore or an eviction in between is noticed
     * @param cell for a character that has no usable one
     * @return false if nothing was done, and the archive must be read again
     */
    public boolean admit(RealmStatus before, String name, Holder holder, ByteString restingState, long cell) {
        Keys keys = new Keys(before.realm());
        long id = holder.getId();
        long formerCell = cellOf(before.realm(), id);
        Call call = ADMIT.keys(keys.meta(), keys.names(), keys.owners(), keys.cells(), keys.orphans())
                .keys(keys.online(), keys.resting(), keys.player(id), keys.holder(id), keys.live(formerCell))
                .args(id, name, before.generation(), before.evictions(), formerCell, cell, restingState)
                .fields(HolderFields.write(holder));
        return !redis.run(call).join().isEmpty();
    }

    /** The cell that has the character or had it last; 0 for none. */
    public long cellOf(int realm, long character) {
        String owner = template.<String, String>opsForHash().get(new Keys(realm).owners(), Long.toString(character));
        return owner == null ? 0 : Long.parseLong(owner.substring(0, owner.indexOf(':')));
    }

    /** Up to {@code limit} characters that have been out of the world since before the given time. */
    public List<Long> restingSince(int realm, Instant before, int limit) {
        Set<String> ids = template.opsForZSet()
                .rangeByScore(new Keys(realm).resting(), 0, (double) before.toEpochMilli(), 0, limit);
        return Objects.requireNonNull(ids).stream().map(Long::valueOf).toList();
    }

    /** Removes a character, unless it has entered since {@code restingBefore} or differs from the archived version. */
    public boolean evict(int realm, long character, Instant restingBefore, long archivedVersion) {
        Keys keys = new Keys(realm);
        Call call = EVICT.keys(keys.meta(), keys.names(), keys.owners(), keys.resting())
                .keys(keys.player(character), keys.holder(character))
                .args(character, restingBefore.toEpochMilli(), archivedVersion);
        return !redis.run(call).join().isEmpty();
    }
}
