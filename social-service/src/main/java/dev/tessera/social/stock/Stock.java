package dev.tessera.social.stock;

import dev.tessera.economy.Economy;
import dev.tessera.protocol.catalogue.Catalogue;
import dev.tessera.protocol.goods.Goods;
import dev.tessera.protocol.goods.GoodsArguments;
import dev.tessera.protocol.state.Commit;
import dev.tessera.protocol.state.CommitResult;
import dev.tessera.protocol.state.Holder;
import dev.tessera.social.Refusal;
import dev.tessera.store.catalogue.Catalogues;
import dev.tessera.store.catalogue.ThingIds;
import dev.tessera.store.holder.HolderCache;
import dev.tessera.store.realm.RealmRecords;
import java.time.Clock;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import org.redisson.client.RedisException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** Reads and moves goods. Whatever finds Redis away throws a passing {@link Refusal}. Blocking; thread-safe. */
@Component
public final class Stock {
    private static final Logger log = LoggerFactory.getLogger(Stock.class);

    private final Catalogues catalogues;
    private final ThingIds ids;
    private final HolderCache holders;
    private final Economy economy;
    private final RealmRecords realms;
    private final Clock clock;

    Stock(Catalogues catalogues, ThingIds ids, HolderCache holders, Economy economy, RealmRecords realms, Clock clock) {
        this.realms = realms;
        this.catalogues = catalogues;
        this.ids = ids;
        this.holders = holders;
        this.economy = economy;
        this.clock = clock;
    }

    public static <T> T fromRedis(Supplier<T> read) {
        try {
            return read.get();
        } catch (CompletionException | RedisException | DataAccessException e) {
            log.debug("Redis did not answer", e);
            throw Refusal.unavailable("Redis did not answer.");
        }
    }

    public Catalogue catalogue(int realm) {
        return fromRedis(() -> catalogues.of(realm))
                .orElseThrow(() -> Refusal.unavailable("No zone has told what the game has."));
    }

    public long newId(int realm) {
        return fromRedis(() -> ids.next(realm));
    }

    public long nowMillis() {
        return clock.millis();
    }

    /** As it is now, sound or not. */
    public Holder peek(int realm, long id) {
        return fromRedis(() -> holders.reload(realm, id).join());
    }

    /** As they are now, in order. One that is damaged says so, and shows nothing. */
    public List<Holder> holders(int realm, List<Long> ids) {
        List<Holder> read = fromRedis(() ->
                holders.reload(realm, ids).stream().map(CompletableFuture::join).toList());
        // After a loss, an escrow may look emptier than it is until it has been restored.
        if (fromRedis(() -> realms.status(realm)).paused()) {
            throw Refusal.unavailable("The realm is being compared with its archive.");
        }
        return read;
    }

    public Holder holder(int realm, long id) {
        Holder holder = holders(realm, List.of(id)).get(0);
        Refusal.require(holder.getDamage().isEmpty(), "damaged_record", "Those goods cannot be read.");
        return holder;
    }

    /** What a player names of its own goods, if it may pass them on. */
    public Goods offered(int realm, long player, GoodsArguments named) {
        Catalogue catalogue = catalogue(realm);
        return named.pickFrom(holder(realm, player), catalogue).requireTradable(catalogue, nowMillis());
    }

    /** As it is stored in a letter or a log. */
    public String json(int realm, Goods goods) {
        return JsonMapper.shared()
                .writeValueAsString(
                        goods.view(goods.entries() == 0 ? Catalogue.getDefaultInstance() : catalogue(realm)));
    }

    public CommitResult attempt(int realm, Commit.Builder commit) {
        return economy.move(realm, commit).join();
    }

    /** For a commit that can be made again from what Redis then holds. Returns once it has applied. */
    public CommitResult apply(int realm, Commit.Builder commit) {
        CommitResult result = attempt(realm, commit);
        return switch (result.getStatus()) {
            case APPLIED, REPEATED -> result;
            case REFUSED -> throw new Refusal(result.getCode(), result.getDetail());
            default -> throw Refusal.unavailable(result.getDetail());
        };
    }

    public CommitResult.Status withdraw(int realm, String key) {
        return economy.withdraw(realm, key).join();
    }
}
