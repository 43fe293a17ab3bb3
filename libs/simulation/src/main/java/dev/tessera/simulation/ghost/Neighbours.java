package dev.tessera.simulation.ghost;

import dev.tessera.protocol.border.Frame;
import dev.tessera.protocol.border.Site;
import dev.tessera.protocol.space.Area;
import dev.tessera.protocol.space.Region;
import dev.tessera.protocol.state.Lease;
import dev.tessera.simulation.context.CellContext;
import dev.tessera.simulation.entity.Entities;
import dev.tessera.simulation.entity.Real;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The other cells of the space. World's orders name them, but each also speaks for itself in its frames, so nothing here
 * waits for orders that are late, and no two cells need to get theirs at the same time.
 */
public final class Neighbours {
    /** How far outside its region a cell's entities can be without its having to say so. */
    static final double SLACK_METRES = 8;

    /** A neighbour that has not answered for this many ticks is not waited for. */
    public static final int PATIENCE_TICKS = 3;

    /** The reach grows in such steps, so that a stray's every move does not change it. */
    private static final double REACH_STEP_METRES = 16;

    private final CellContext cell;
    private final Entities entities;
    private final Long2ObjectMap<Neighbour> byCell = new Long2ObjectLinkedOpenHashMap<>();
    private Site own;
    private Region region = Region.NOTHING;
    private Area reach = Area.EMPTY;

    public Neighbours(CellContext cell, Entities entities) {
        this.cell = cell;
        this.entities = entities;
        this.own = Site.newBuilder()
                .setLease(cell.lease)
                .setRegion(region.toString())
                .build();
    }

    public Site own() {
        return own;
    }

    /** What this cell is to simulate. */
    public Region region() {
        return region;
    }

    public Collection<Neighbour> all() {
        return byCell.values();
    }

    public @Nullable Neighbour get(long id) {
        return byCell.get(id);
    }

    /** Takes the space's cells, this one included, as world ordered them. */
    public void setLayout(List<Site> sites) {
        all().forEach(neighbour -> neighbour.listed = false);
        for (Site site : sites) {
            if (site.getLease().getCell() != cell.lease.getCell()) {
                Neighbour neighbour = meet(site);
                neighbour.listed = true;
                neighbour.region = Region.parse(site.getRegion());
            } else if (site.getLease().equals(cell.lease) && !site.equals(own)) {
                own = site;
                region = Region.parse(site.getRegion());
                entities.all().forEach(Real::wake);
                updateReach();
            }
        }
    }

    /** Returns the sender; null if it has lost its cell, or the frame was overtaken. */
    public @Nullable Neighbour senderOf(Frame frame) {
        Lease lease = frame.getFrom().getLease();
        if (lease.getSpace() != cell.lease.getSpace() || lease.getCell() == cell.lease.getCell()) {
            return null;
        }
        Neighbour from = meet(frame.getFrom());
        if (lease.getFence() != from.site.getLease().getFence() || frame.getNumber() <= from.heardNumber) {
            return null;
        }
        from.missed = !frame.getBeginsAll() && (from.missed || frame.getFollows() != from.heardNumber);
        from.heardNumber = frame.getNumber();
        from.heardAtTick = cell.tick;
        from.unansweredTicks = 0;
        if (!frame.getContinued()) {
            takeHeader(from, frame);
        }
        return from;
    }

    /** Whether each neighbour that kept step on the last tick has told of this one. */
    public boolean haveAllTold(long previousTick) {
        return all().stream()
                .noneMatch(it -> it.near
                        && it.heard != null
                        && it.heard.getTick() >= previousTick
                        && it.heard.getTick() < cell.tick);
    }

    /** Whether the cell has the ghosts for a viewer here, from all neighbours that answer. */
    public boolean haveCovered(double x, double y) {
        return answering()
                .noneMatch(it -> it.area().grownBy(entities.sightMetres()).contains(x, y) && !it.covers.contains(x, y));
    }

    /** The neighbour that says that this place is its own, and that it is ready for arrivals. */
    public @Nullable Neighbour takerOf(Real entity) {
        for (Neighbour it : all()) {
            if (it.heard != null
                    && it.heard.getReady()
                    && cell.tick - it.heardAtTick < PATIENCE_TICKS
                    && it.announced.holds(entity.id, entity.x, entity.y, 0)) {
                return it;
            }
        }
        return null;
    }

    /** Whether a player anywhere in the region would see all that there is. */
    boolean haveCoveredRegion() {
        return answering()
                .noneMatch(it -> it.area().grownBy(entities.sightMetres()).intersects(region.area())
                        && !it.covers.contains(region.area()));
    }

    Area reach() {
        return reach;
    }

    /** The region, and wherever entities are that have not been handed on yet. Those never sleep. */
    void updateReach() {
        Area usual = region.area().grownBy(SLACK_METRES);
        Area withinSlack = region.area().grownBy(SLACK_METRES / 2);
        reach = usual;
        for (Real entity : entities.agenda().awake()) {
            if (!withinSlack.contains(entity.x, entity.y)) {
                double x = Math.floor(entity.x / REACH_STEP_METRES) * REACH_STEP_METRES;
                double y = Math.floor(entity.y / REACH_STEP_METRES) * REACH_STEP_METRES;
                reach = reach.with(new Area(x, y, x + REACH_STEP_METRES, y + REACH_STEP_METRES).grownBy(SLACK_METRES));
            }
        }
    }

    private Stream<Neighbour> answering() {
        return all().stream().filter(it -> it.isPlaced() && it.listed && it.unansweredTicks <= PATIENCE_TICKS);
    }

    private Neighbour meet(Site site) {
        Neighbour neighbour = byCell.computeIfAbsent(
                site.getLease().getCell(), unused -> new Neighbour(site, new Outbound(), cell.tick));
        if (site.getLease().getFence() > neighbour.site.getLease().getFence()) {
            neighbour.restartAt(site);
        }
        return neighbour;
    }

    private static void takeHeader(Neighbour from, Frame frame) {
        if (from.heard == null
                || !from.heard.getFrom().getRegion().equals(frame.getFrom().getRegion())) {
            from.announced = Region.parse(frame.getFrom().getRegion());
        }
        from.heard = Frame.newBuilder()
                .setFrom(frame.getFrom())
                .setTick(frame.getTick())
                .setReady(frame.getReady())
                .setReach(frame.getReach())
                .build();
        if (frame.hasCovers() && !from.missed) {
            from.covers = Area.of(frame.getCovers());
        }
        from.owedAll |= frame.getWantsAll();
        from.urgent |= frame.getWantsAll() || !from.mirroredFor.contains(from.area());
    }
}
