package dev.tessera.store.placement;

import dev.tessera.protocol.space.Copies;
import dev.tessera.protocol.space.Region;
import dev.tessera.protocol.state.Copy;
import dev.tessera.store.leader.Term;
import dev.tessera.store.redis.Call;
import dev.tessera.store.redis.Keys;
import dev.tessera.store.redis.Redis;
import dev.tessera.store.redis.Script;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.springframework.data.redis.core.StringRedisTemplate;

/** The cells of each realm. Only world's leader changes them. Blocking; thread-safe. */
public final class CellDirectory {
    private static final Script CREATE = Script.of(CellDirectory.class, "create");
    private static final Script PLACE = Script.of(CellDirectory.class, "place");

    private final Redis redis;
    private final StringRedisTemplate template;

    public CellDirectory(Redis redis, StringRedisTemplate template) {
        this.redis = redis;
        this.template = template;
    }

    /** In order of id. */
    public List<CellEntry> cells(int realm) {
        return template.<String, String>opsForHash().entries(new Keys(realm).cells()).entrySet().stream()
                .map(cell -> CellEntry.parse(realm, Long.parseLong(cell.getKey()), cell.getValue()))
                .sorted(Comparator.comparingLong(CellEntry::id))
                .toList();
    }

    /** Opens a space, with one cell. Empty if it is open already. */
    public Optional<CellEntry> open(Term term, int realm, String map, Copy copy) {
        Keys keys = new Keys(realm);
        Call call = CREATE.keys(keys.meta(), keys.cells(), keys.population(map, copy))
                .args(term.id(), map, Copies.text(copy));
        long id = term.write(redis, call).number(0);
        return id == 0 ? Optional.empty() : Optional.of(new CellEntry(realm, id, id, map, copy, Region.WHOLE));
    }

    /** The number of players in each of a map's lines, or in each of its instances if the given copy is one. */
    public Map<Copy, Integer> populations(int realm, String map, Copy like) {
        return template.<String, String>opsForHash().entries(new Keys(realm).population(map, like)).entrySet().stream()
                .collect(Collectors.toMap(
                        copy -> Copies.parse(copy.getKey()), copy -> Integer.valueOf(copy.getValue())));
    }

    /** Raises the cell's fence, and gives it to a zone. */
    public Placement place(Term term, CellEntry cell, String zone, String incarnation, String address) {
        long fence = raiseFence(term, cell, incarnation + " " + address + " " + zone);
        return new Placement(cell.id(), fence, zone, incarnation, address);
    }

    /** Raises the cell's fence, and gives it to nobody. */
    public void unplace(Term term, CellEntry cell) {
        raiseFence(term, cell, "");
    }

    /** While a cell is an orphan, characters in it are admitted elsewhere when they enter. */
    public void setOrphan(CellEntry cell, boolean orphan) {
        String orphans = new Keys(cell.realm()).orphans();
        if (orphan) {
            template.opsForSet().add(orphans, Long.toString(cell.id()));
        } else {
            template.opsForSet().remove(orphans, Long.toString(cell.id()));
        }
    }

    /** By cell, why it failed. */
    public Map<Long, String> quarantined(int realm) {
        return template.<String, String>opsForHash().entries(new Keys(realm).quarantine()).entrySet().stream()
                .collect(Collectors.toMap(cell -> Long.valueOf(cell.getKey()), Map.Entry::getValue));
    }

    public void quarantine(CellEntry cell, String cause) {
        template.opsForHash().put(new Keys(cell.realm()).quarantine(), Long.toString(cell.id()), cause);
    }

    private long raiseFence(Term term, CellEntry cell, String zone) {
        Keys keys = new Keys(cell.realm());
        return term.write(
                        redis,
                        PLACE.keys(keys.meta(), keys.placements(), keys.cells()).args(term.id(), cell.id(), zone))
                .number(0);
    }
}
