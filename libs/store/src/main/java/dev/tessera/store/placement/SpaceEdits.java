package dev.tessera.store.placement;

import dev.tessera.protocol.Ids;
import dev.tessera.protocol.space.Copies;
import dev.tessera.protocol.space.Cut;
import dev.tessera.protocol.space.Region;
import dev.tessera.store.leader.Term;
import dev.tessera.store.redis.Call;
import dev.tessera.store.redis.Keys;
import dev.tessera.store.redis.Redis;
import dev.tessera.store.redis.Script;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.data.redis.core.StringRedisTemplate;

/**
 * Splits, merges and removes cells, for world's leader. No entity is touched: the cells hand those to each other. Each
 * change is refused if the cells are no longer as they were read. Blocking; thread-safe.
 */
public final class SpaceEdits {
    private static final Script RESHAPE = Script.of(SpaceEdits.class, "reshape");
    private static final Script REMOVE = Script.of(SpaceEdits.class, "remove");

    private final Redis redis;
    private final StringRedisTemplate template;

    public SpaceEdits(Redis redis, StringRedisTemplate template) {
        this.redis = redis;
        this.template = template;
    }

    /** The cell keeps the low side. Returns the new cell that has the high side. */
    public Optional<CellEntry> split(Term term, CellEntry cell, Cut cut) {
        CellEntry high = cell.with(cell.region().side(cut, true));
        long id = reshape(term, List.of(cell), Map.of(cell.id(), cell.region().side(cut, false)), high.stored());
        return id < 0 ? Optional.empty() : Optional.of(CellEntry.parse(cell.realm(), id, high.stored()));
    }

    /** @param space all the cells of one space */
    public boolean reshape(Term term, List<CellEntry> space, Map<Long, Region> changes) {
        return reshape(term, space, changes, "") == 0;
    }

    /**
     * Removes a cell that has no region, unless it still stores a player. Any other entity, such as one that it could not
     * read, goes to the heir.
     */
    public boolean remove(Term term, CellEntry cell, long heir) {
        Keys keys = new Keys(cell.realm());
        List<Long> things = thingsIn(List.of(cell));
        Call call = removal(term, List.of(cell), false)
                .keys(keys.live(heir), keys.arrivals(heir))
                .args(heir, things.size())
                .args(things.toArray());
        return term.write(redis, call).number(0) == 1;
    }

    /** Removes a space with all that is in it, unless that includes a player. */
    public boolean close(Term term, List<CellEntry> space) {
        String[] holders = thingsIn(space).stream()
                .map(new Keys(space.get(0).realm())::holder)
                .toArray(String[]::new);
        return term.write(redis, removal(term, space, true).args(holders.length).keys(holders))
                        .number(0)
                == 1;
    }

    private List<Long> thingsIn(List<CellEntry> cells) {
        return cells.stream()
                .flatMap(cell ->
                        template.<String, String>opsForHash().keys(new Keys(cell.realm()).live(cell.id())).stream())
                .map(Long::valueOf)
                .filter(id -> !Ids.isCharacter(id))
                .toList();
    }

    private long reshape(Term term, List<CellEntry> read, Map<Long, Region> changes, String added) {
        Keys keys = new Keys(read.get(0).realm());
        Map<Long, String> before = new HashMap<>();
        Map<String, String> after = new HashMap<>();
        for (CellEntry cell : read) {
            before.put(cell.id(), cell.stored());
            Optional.ofNullable(changes.get(cell.id()))
                    .ifPresent(region -> after.put(
                            Long.toString(cell.id()), cell.with(region).stored()));
        }
        Call call = RESHAPE.keys(keys.meta(), keys.cells()).args(term.id(), added, before.size());
        before.forEach((id, stored) -> call.args(id, stored));
        return term.write(redis, call.fields(after)).number(0);
    }

    private static Call removal(Term term, List<CellEntry> cells, boolean wholeSpace) {
        CellEntry any = cells.get(0);
        Keys keys = new Keys(any.realm());
        Call call = REMOVE.keys(keys.meta(), keys.cells(), keys.placements(), keys.writes(), keys.owners())
                .keys(
                        keys.quarantine(),
                        keys.orphans(),
                        keys.origins(any.space()),
                        keys.population(any.map(), any.copy()))
                .args(term.id(), Copies.text(any.copy()), wholeSpace, cells.size());
        cells.forEach(cell ->
                call.keys(keys.live(cell.id()), keys.arrivals(cell.id())).args(cell.id(), cell.stored()));
        return call;
    }
}
