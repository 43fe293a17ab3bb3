package dev.tessera.store.placement;

import dev.tessera.store.leader.Term;
import dev.tessera.store.redis.Keys;
import dev.tessera.store.redis.Redis;
import dev.tessera.store.redis.Script;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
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
                .map(cell -> {
                    String[] parts = cell.getValue().split(" ", 2);
                    return new CellEntry(realm, Long.parseLong(cell.getKey()), Long.parseLong(parts[0]), parts[1]);
                })
                .sorted(Comparator.comparingLong(CellEntry::id))
                .toList();
    }

    /** Adds the open world of a map. */
    public CellEntry create(Term term, int realm, String map) {
        Keys keys = new Keys(realm);
        long id = term.write(redis, CREATE.keys(keys.meta(), keys.cells()).args(term.id(), map))
                .number(0);
        return new CellEntry(realm, id, id, map);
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
        return term.write(redis, PLACE.keys(keys.meta(), keys.placements()).args(term.id(), cell.id(), zone))
                .number(0);
    }
}
