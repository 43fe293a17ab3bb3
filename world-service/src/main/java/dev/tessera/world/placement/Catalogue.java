package dev.tessera.world.placement;

import dev.tessera.protocol.space.Copies;
import dev.tessera.protocol.world.GameFacts;
import dev.tessera.store.leader.Term;
import dev.tessera.store.placement.CellDirectory;
import dev.tessera.store.placement.CellEntry;
import dev.tessera.world.zones.RegisteredZone;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Keeps a realm's cells in line with the maps that the zones have. For one thread and one term. */
final class Catalogue {
    private final CellDirectory directory;
    private final Term term;
    private final Map<CellEntry, Boolean> markedOrphan = new HashMap<>();

    Catalogue(CellDirectory directory, Term term) {
        this.directory = directory;
        this.term = term;
    }

    /** Gives each new map its first line, marks the cells that no zone could host, and returns all. */
    List<CellEntry> update(int realm, List<RegisteredZone> zones) {
        List<CellEntry> cells = new ArrayList<>(directory.cells(realm));
        if (zones.isEmpty()) {
            return cells;
        }
        Set<String> maps = zones.stream()
                .flatMap(zone -> zone.game().getMapsList().stream())
                .map(map -> map.getScene().getMap())
                .collect(Collectors.toCollection(TreeSet::new));
        for (String map : maps) {
            boolean instanced =
                    zones.stream().flatMap(zone -> zone.map(map).stream()).allMatch(GameFacts.Map::getInstanced);
            if (!instanced
                    && cells.stream()
                            .noneMatch(cell ->
                                    cell.map().equals(map) && cell.copy().equals(Copies.FIRST_LINE))) {
                directory.open(term, realm, map, Copies.FIRST_LINE).ifPresent(cells::add);
            }
        }
        Set<CellEntry> listed = Set.copyOf(cells);
        markedOrphan.keySet().removeIf(cell -> cell.realm() == realm && !listed.contains(cell));
        for (CellEntry cell : cells) {
            Boolean orphan = !maps.contains(cell.map());
            if (!orphan.equals(markedOrphan.get(cell))) {
                directory.setOrphan(cell, orphan);
                markedOrphan.put(cell, orphan);
            }
        }
        return cells;
    }
}
