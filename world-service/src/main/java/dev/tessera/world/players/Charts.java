package dev.tessera.world.players;

import dev.tessera.node.http.Problem;
import dev.tessera.protocol.space.Area;
import dev.tessera.protocol.space.Copies;
import dev.tessera.protocol.space.Cut;
import dev.tessera.protocol.space.Region;
import dev.tessera.protocol.state.Copy;
import dev.tessera.protocol.world.CellReport;
import dev.tessera.protocol.world.Census;
import dev.tessera.protocol.world.GameFacts;
import dev.tessera.protocol.world.SurveyRequest;
import dev.tessera.store.placement.CellDirectory;
import dev.tessera.store.placement.CellEntry;
import dev.tessera.store.placement.Placement;
import dev.tessera.store.placement.Placements;
import dev.tessera.store.placement.Postings;
import dev.tessera.world.leader.LeaderClient;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/** Describes a map's spaces and their cells to game masters. Blocking; thread-safe. */
@Component
public final class Charts {
    /** @param line 0 for an instance, which alone has a name */
    public record Space(String id, int line, String instance, int players, int cells) {}

    /**
     * Layers share a rectangle, and divide the range from 0 to 1.
     *
     * @param zone empty while the cell has none
     * @param running its zone has loaded it
     * @param pinned a cut that bounds it is
     * @param pinnedTo the zone that a game master has pinned it to; otherwise empty
     */
    public record Cell(
            String id,
            String zone,
            boolean running,
            double minX,
            double minY,
            double maxX,
            double maxY,
            double minLayer,
            double maxLayer,
            boolean pinned,
            String pinnedTo,
            int players,
            int entities,
            int ghosts,
            double load,
            double tickMillis) {}

    private final CellDirectory directory;
    private final Gazetteer gazetteer;
    private final LeaderClient leader;
    private final Placements placements;
    private final Postings postings;

    Charts(
            CellDirectory directory,
            Gazetteer gazetteer,
            LeaderClient leader,
            Placements placements,
            Postings postings) {
        this.postings = postings;
        this.directory = directory;
        this.gazetteer = gazetteer;
        this.leader = leader;
        this.placements = placements;
    }

    public List<Space> spaces(int realm, String map) {
        List<Space> spaces = new ArrayList<>();
        cellsOf(realm, map)
                .collect(Collectors.groupingBy(CellEntry::space, TreeMap::new, Collectors.toList()))
                .forEach((id, cells) -> {
                    Copy copy = cells.get(0).copy();
                    int players = directory.populations(realm, map, copy).getOrDefault(copy, 0);
                    spaces.add(new Space(id.toString(), copy.getLine(), copy.getInstance(), players, cells.size()));
                });
        return spaces;
    }

    /** @param space its id; null for the map's first line */
    public List<Cell> cells(int realm, String map, @Nullable String space) {
        return describe(realm, space(realm, map, space));
    }

    /** Waits a few seconds for the cells to run with their present regions. */
    public List<Cell> onceRunning(int realm, List<Long> ids) throws InterruptedException {
        List<CellEntry> cells = directory.cells(realm).stream()
                .filter(cell -> ids.contains(cell.id()))
                .toList();
        Patience.until(() -> {
            Map<Long, Census> counted = censuses(realm, placements.all(realm).join());
            return cells.stream()
                    .allMatch(cell -> counted.getOrDefault(cell.id(), Census.getDefaultInstance())
                            .getRegion()
                            .equals(cell.region().toString()));
        });
        return describe(realm, cells);
    }

    /** The cells of a space; there is at least one. */
    public List<CellEntry> space(int realm, String map, @Nullable String space) {
        List<CellEntry> cells = cellsOf(realm, map)
                .filter(cell -> space == null
                        ? cell.copy().equals(Copies.FIRST_LINE)
                        : space.equals(Long.toString(cell.space())))
                .toList();
        if (cells.isEmpty()) {
            throw new Problem(
                    HttpStatus.NOT_FOUND,
                    "unknown_space",
                    "In realm " + realm + ", " + map + " has " + (space == null ? "no open world." : "no such space."));
        }
        return cells;
    }

    private Stream<CellEntry> cellsOf(int realm, String map) {
        Gazetteer.map(gazetteer.facts(), map, HttpStatus.NOT_FOUND);
        return directory.cells(realm).stream()
                .filter(cell -> cell.map().equals(map) && !cell.region().isNothing());
    }

    public List<Cell> describe(int realm, List<CellEntry> cells) {
        Map<Long, Placement> placed = placements.all(realm).join();
        Map<Long, Census> counted = censuses(realm, placed);
        Map<Long, Postings.Posting> posted = postings.all(realm);
        GameFacts game = gazetteer.facts();
        return cells.stream()
                .map(cell -> {
                    Region region = cell.region();
                    Area area = region.area()
                            .within(Area.of(Gazetteer.map(game, cell.map(), HttpStatus.NOT_FOUND)
                                    .getScene()));
                    Census census = counted.getOrDefault(cell.id(), Census.getDefaultInstance());
                    return new Cell(
                            Long.toString(cell.id()),
                            Optional.ofNullable(placed.get(cell.id()))
                                    .map(Placement::zone)
                                    .orElse(""),
                            counted.containsKey(cell.id()),
                            area.minX(),
                            area.minY(),
                            area.maxX(),
                            area.maxY(),
                            region.min(Cut.Axis.LAYER),
                            region.max(Cut.Axis.LAYER),
                            region.path().stream().anyMatch(side -> side.cut().pinned()),
                            Optional.ofNullable(posted.get(cell.id()))
                                    .filter(Postings.Posting::pinned)
                                    .map(Postings.Posting::zone)
                                    .orElse(""),
                            census.getPlayers(),
                            census.getEntities(),
                            census.getGhosts(),
                            Math.round(census.getLoad() * 10) / 10.0,
                            Math.round(census.getMeanTickMillis() * 100) / 100.0);
                })
                .toList();
    }

    /** By cell, of those that run where they are placed. */
    private Map<Long, Census> censuses(int realm, Map<Long, Placement> placed) {
        Set<Long> fences = placed.values().stream().map(Placement::fence).collect(Collectors.toSet());
        return leader.stub().survey(SurveyRequest.getDefaultInstance()).getZonesList().stream()
                .flatMap(zone -> zone.getCellsList().stream())
                .filter(report -> report.getRunning()
                        && report.getLease().getRealm() == realm
                        && fences.contains(report.getLease().getFence()))
                .collect(Collectors.toMap(report -> report.getLease().getCell(), CellReport::getCensus));
    }
}
