package dev.tessera.world.oversight;

import dev.tessera.store.placement.CellEntry;
import dev.tessera.world.players.Charts;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** A space as it is now, straight from its zones. Blocking; thread-safe. */
@Component
public final class LiveMaps {
    public record Dot(String id, String kind, String name, double x, double y, String cell) {}

    public record LiveMap(List<Charts.Cell> cells, List<Dot> entities) {}

    private static final int MAX_DOTS = 5000;

    private final Charts charts;
    private final ZoneCalls zones;

    LiveMaps(Charts charts, ZoneCalls zones) {
        this.charts = charts;
        this.zones = zones;
    }

    public LiveMap of(int realm, String map, @Nullable String space) throws InterruptedException {
        List<CellEntry> cells = charts.space(realm, map, space);
        List<Dot> dots = new ArrayList<>();
        zones.look(cells, MAX_DOTS / cells.size())
                .forEach((cell, sighting) -> sighting.getDotsList()
                        .forEach(dot -> dots.add(new Dot(
                                Long.toString(dot.getId()),
                                dot.getKind(),
                                dot.getName(),
                                centimetres(dot.getX()),
                                centimetres(dot.getY()),
                                cell.toString()))));
        return new LiveMap(charts.describe(realm, cells), dots);
    }

    private static double centimetres(double metres) {
        return Math.round(metres * 100) / 100.0;
    }
}
