package dev.tessera.world.partition;

import dev.tessera.protocol.space.CellTree;
import dev.tessera.protocol.space.Cut;
import dev.tessera.protocol.space.Region;
import dev.tessera.protocol.world.Census;
import dev.tessera.store.placement.CellEntry;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Decides which cell to split or merge next. A cell splits above a threshold, and cells merge only well below it, so a
 * steady load changes nothing twice. For one thread.
 */
public final class Partitioner {
    public sealed interface Change {
        CellEntry cell();
    }

    public record Split(CellEntry cell, Cut cut) implements Change {}

    public record Merge(CellEntry cell) implements Change {}

    /** A cell may have this many times a zone's fair share of all load. */
    private static final double OVERLOAD = 1.3;

    /** Shares of the threshold: that of two cells together, and that of one which is all but empty. */
    private static final double QUIET = 0.5;

    private static final double DESERTED = 0.05;

    /** A cut through more than this many, and through this share of the load, would keep handing them back and forth. */
    private static final double MAX_ASTRIDE = 30;

    private static final double MAX_ASTRIDE_SHARE = 0.12;

    private static final long OVERLOAD_MILLIS = 3000;

    private final PartitionSettings settings;

    /** Since when a cell has called for a change of that sort. */
    private Map<List<Object>, Long> sinceMillis = Map.of();

    public Partitioner(PartitionSettings settings) {
        this.settings = settings;
    }

    /**
     * @param cells each with what it last counted in its present region
     * @param allLoad of these and all other cells
     * @param zones how many take cells
     */
    public Optional<Change> next(Map<CellEntry, Census> cells, double allLoad, int zones, long nowMillis) {
        double share = allLoad / Math.max(1, zones);
        double threshold = Math.min(settings.maxCellLoad(), Math.max(settings.minSplitLoad(), OVERLOAD * share));
        Map<List<Object>, Long> still = new HashMap<>();
        List<Change> due = new ArrayList<>();
        for (CellEntry cell : cells.keySet()) {
            Census census = Objects.requireNonNull(cells.get(cell));
            Optional<Change> wanted = census.getLoad() > threshold
                    ? cutFor(cell.region(), census, zones).map(cut -> new Split(cell, cut))
                    : Optional.<Change>of(new Merge(cell)).filter(merge -> isQuiet(cell, cells, threshold));
            wanted.ifPresent(change -> {
                List<Object> key = List.of(cell, change.getClass());
                long since = sinceMillis.getOrDefault(key, nowMillis);
                still.put(key, since);
                if (nowMillis - since
                        >= (change instanceof Split
                                ? OVERLOAD_MILLIS
                                : settings.mergeAfter().toMillis())) {
                    due.add(change);
                }
            });
        }
        sinceMillis = still;
        // The heaviest splits first; of two that could merge, the lighter is the one to hand its entities over.
        return due.stream()
                .max(Comparator.comparingDouble(change -> (change instanceof Split ? 1 : -1)
                        * Objects.requireNonNull(cells.get(change.cell())).getLoad()));
    }

    /** The regions of the space that a cell is in. */
    public static CellTree treeAround(CellEntry cell, Collection<CellEntry> cells) {
        return new CellTree(cells.stream()
                .filter(cell::sharesSpaceWith)
                .collect(Collectors.toMap(CellEntry::id, CellEntry::region)));
    }

    private static Optional<Cut> cutFor(Region region, Census census, int zones) {
        boolean alongX = census.getX().getAstride() <= census.getY().getAstride();
        Census.Halving halving = alongX ? census.getX() : census.getY();
        Cut line = new Cut(alongX ? Cut.Axis.X : Cut.Axis.Y, halving.getAt(), false);
        double astrideShare = halving.getAstride() / census.getLoad();
        boolean dense = astrideShare > 0.5 || (halving.getAstride() > MAX_ASTRIDE && astrideShare > MAX_ASTRIDE_SHARE);
        double layerShare = region.max(Cut.Axis.LAYER) - region.min(Cut.Axis.LAYER);
        if (!dense && layerShare == 1 && region.isCutBy(line)) {
            return Optional.of(line);
        }
        if (layerShare * zones > 1) {
            return Optional.of(region.layerCut());
        }
        // More layers than zones would only add ghosts.
        return Optional.of(line).filter(cut -> !dense && region.isCutBy(cut));
    }

    private static boolean isQuiet(CellEntry cell, Map<CellEntry, Census> cells, double threshold) {
        List<Region.Side> path = cell.region().path();
        if (path.isEmpty() || path.get(path.size() - 1).cut().pinned()) {
            return false;
        }
        List<Long> heirs = treeAround(cell, cells.keySet()).heirsOf(cell.id());
        double load = Objects.requireNonNull(cells.get(cell)).getLoad();
        double heaviest = cells.entrySet().stream()
                .filter(other -> cell.sharesSpaceWith(other.getKey())
                        && heirs.contains(other.getKey().id()))
                .mapToDouble(other -> other.getValue().getLoad())
                .max()
                .orElse(Double.POSITIVE_INFINITY);
        return load + heaviest < QUIET * threshold || (load < DESERTED * threshold && load + heaviest < threshold);
    }
}
