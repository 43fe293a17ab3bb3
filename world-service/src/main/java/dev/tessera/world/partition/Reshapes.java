package dev.tessera.world.partition;

import dev.tessera.protocol.space.Area;
import dev.tessera.protocol.space.CellTree;
import dev.tessera.protocol.space.Cut;
import dev.tessera.protocol.world.Census;
import dev.tessera.protocol.world.ReshapeRequest;
import dev.tessera.store.leader.Term;
import dev.tessera.store.placement.CellDirectory;
import dev.tessera.store.placement.CellEntry;
import dev.tessera.store.placement.SpaceEdits;
import dev.tessera.world.zones.ZoneRegistry;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.List;
import java.util.NoSuchElementException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Changes the cells of a space, as the partitioner or a game master wishes. For the leader; blocking; thread-safe. */
@Component
public final class Reshapes {
    private static final Logger LOG = LoggerFactory.getLogger(Reshapes.class);

    private final CellDirectory directory;
    private final SpaceEdits edits;
    private final ZoneRegistry registry;
    private final MeterRegistry meters;

    Reshapes(CellDirectory directory, SpaceEdits edits, ZoneRegistry registry, MeterRegistry meters) {
        this.directory = directory;
        this.edits = edits;
        this.registry = registry;
        this.meters = meters;
    }

    /** Returns the cells that cover the changed one's region now; none if the space has changed meanwhile. */
    public List<Long> apply(Term term, Partitioner.Change change) {
        CellEntry cell = change.cell();
        List<Long> heirs = change instanceof Partitioner.Split split
                ? edits.split(term, cell, split.cut())
                        .map(high -> List.of(cell.id(), high.id()))
                        .orElse(List.of())
                : merge(term, cell);
        if (!heirs.isEmpty()) {
            String kind = change instanceof Partitioner.Split ? "split" : "merge";
            meters.counter("tessera.world.reshapes", "kind", kind).increment();
            LOG.info(
                    "Cell {} ({}, {}) is now covered by {}, after a {}",
                    cell.id(),
                    cell.map(),
                    cell.region(),
                    heirs,
                    kind);
        }
        return heirs;
    }

    /** Removes a cell that was merged away, once it has handed all its entities on. */
    public boolean removeIfEmpty(Term term, CellEntry cell, Census census, List<CellEntry> all) {
        return cell.region().isNothing()
                && census.getEntities() == 0
                && spaceOf(cell, all).stream()
                        .filter(heir -> !heir.region().isNothing())
                        .findFirst()
                        .filter(heir -> edits.remove(term, cell, heir.id()))
                        .isPresent();
    }

    /**
     * @throws NoSuchElementException if there is no such cell
     * @throws IllegalArgumentException with a sentence for the game master
     */
    public List<Long> apply(Term term, ReshapeRequest wish) {
        List<CellEntry> cells = directory.cells(wish.getRealm());
        CellEntry cell = cells.stream()
                .filter(it -> it.id() == wish.getCell() && !it.region().isNothing())
                .findFirst()
                .orElseThrow();
        CellTree tree = Partitioner.treeAround(cell, cells);
        List<Long> heirs = switch (wish.getChangeCase()) {
            case SPLIT_AT_X -> apply(term, checked(cell, new Cut(Cut.Axis.X, wish.getSplitAtX(), true)));
            case SPLIT_AT_Y -> apply(term, checked(cell, new Cut(Cut.Axis.Y, wish.getSplitAtY(), true)));
            case MERGE -> {
                if (tree.heirsOf(cell.id()).isEmpty()) {
                    throw new IllegalArgumentException("Cell " + cell.id() + " covers its whole space.");
                }
                yield apply(term, new Partitioner.Merge(cell));
            }
            case UNPIN ->
                edits.reshape(term, spaceOf(cell, cells), tree.unpinning(cell.id())) ? List.of(cell.id()) : List.of();
            case CHANGE_NOT_SET -> throw new IllegalArgumentException("No change is named.");
        };
        if (heirs.isEmpty()) {
            throw new IllegalStateException("the cells changed meanwhile");
        }
        return heirs;
    }

    private Partitioner.Split checked(CellEntry cell, Cut cut) {
        Area area = registry.map(cell.map())
                .map(map -> cell.region().area().within(Area.of(map.getScene())))
                .orElseThrow(() -> new IllegalStateException("no zone has the cell's map"));
        double min = cut.axis() == Cut.Axis.X ? area.minX() : area.minY();
        double max = cut.axis() == Cut.Axis.X ? area.maxX() : area.maxY();
        if (!(cut.at() > min && cut.at() < max)) {
            throw new IllegalArgumentException(
                    "The cut must lie inside the cell, which runs from " + min + " to " + max + " on that axis.");
        }
        return new Partitioner.Split(cell, cut);
    }

    private List<Long> merge(Term term, CellEntry cell) {
        List<CellEntry> space = spaceOf(cell, directory.cells(cell.realm()));
        if (!space.contains(cell)) {
            return List.of();
        }
        CellTree tree = Partitioner.treeAround(cell, space);
        return edits.reshape(term, space, tree.merging(cell.id())) ? tree.heirsOf(cell.id()) : List.of();
    }

    private static List<CellEntry> spaceOf(CellEntry cell, List<CellEntry> cells) {
        return cells.stream().filter(cell::sharesSpaceWith).toList();
    }
}
