package dev.tessera.infra.bench;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Where the cells and the players are, in the form of world's {@code GET /admin/v1/zones}. */
record Layout(List<Zone> items) {
    record Zone(String id, int players, int cells) {}

    /** A zone that world does not list has nothing. */
    Zone zone(String id) {
        return items.stream().filter(zone -> zone.id().equals(id)).findFirst().orElse(new Zone(id, 0, 0));
    }

    int cells() {
        return items.stream().mapToInt(Zone::cells).sum();
    }

    /** Players do not count: some are always on their way between cells. */
    boolean hasTheCellsOf(Layout other) {
        return cellsByZone().equals(other.cellsByZone());
    }

    String describe() {
        return items.stream()
                .sorted(Comparator.comparing(Zone::id))
                .map(zone -> zone.id() + " " + zone.cells() + "/" + zone.players())
                .collect(Collectors.joining(", ", "Cells/players: ", ""));
    }

    private Map<String, Integer> cellsByZone() {
        return items.stream().collect(Collectors.toMap(Zone::id, Zone::cells, Integer::sum));
    }
}
