package dev.tessera.simulation.ghost;

import dev.tessera.protocol.border.Frame;
import dev.tessera.protocol.border.Site;
import dev.tessera.protocol.space.Area;
import dev.tessera.protocol.space.Region;
import dev.tessera.protocol.state.Motion;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import org.jspecify.annotations.Nullable;

/** Another cell of the space: where it is, what it last said, and what it has been sent. */
public final class Neighbour {
    /** What the neighbour has of one of this cell's reals. Without a motion it may have a ghost from another cell. */
    record Mirrored(@Nullable Motion motion, int stateVersion) {
        static final Mirrored UNKNOWN = new Mirrored(null, 0);
    }

    final long cell;
    final Outbound outbound;
    final Long2ObjectMap<Mirrored> mirrored = new Long2ObjectOpenHashMap<>();

    /** Entities of a kind that this zone's version of the game lacks. */
    final LongSet unusable = new LongOpenHashSet();

    Site site;
    Region region;

    /** World's latest orders name it. */
    boolean listed;

    /** Its last whole frame under its present fence, without the contents; null if there was none, or long ago. */
    @Nullable
    Frame heard;

    Region announced = Region.NOTHING;
    long heardNumber;
    long heardAtTick;

    /** When its ghosts were last brought up to date. */
    long ghostsAtTick;

    /** Where its ghosts here are complete. They outlast a change of its fence, and so does this. */
    Area covers = Area.EMPTY;

    /** The ticks on which it was sent a frame since it last sent one. */
    int unansweredTicks;

    /** A frame of its was missed, so the next that counts is one that lists all. */
    boolean missed = true;

    /** It has begun to list all its ghosts. */
    boolean listing;

    boolean owedAll = true;

    /** It waits for a frame, which should not wait for the tick. */
    boolean urgent;

    /** Its entities and this cell's may be in sight of each other. */
    boolean near;

    /** The area for which {@link #mirrored} is complete. */
    Area mirroredFor = Area.EMPTY;

    Neighbour(Site site, Outbound outbound, long tick) {
        this.cell = site.getLease().getCell();
        this.site = site;
        this.region = Region.parse(site.getRegion());
        this.outbound = outbound;
        this.ghostsAtTick = tick;
    }

    public Site site() {
        return site;
    }

    public Region region() {
        return region;
    }

    public boolean isListed() {
        return listed;
    }

    public boolean isPlaced() {
        return site.getLease().getFence() != 0;
    }

    /** What is to go with its next frame. */
    public Outbound outbound() {
        return outbound;
    }

    /** Where its entities may be. */
    Area area() {
        Area own = region.area().grownBy(Neighbours.SLACK_METRES);
        return heard == null ? own : own.with(Area.of(heard.getReach()));
    }

    /** It runs anew, and knows nothing of what its last run was sent. */
    void restartAt(Site next) {
        site = next;
        heard = null;
        heardNumber = 0;
        unansweredTicks = 0;
        missed = true;
        listing = false;
        owedAll = true;
    }
}
