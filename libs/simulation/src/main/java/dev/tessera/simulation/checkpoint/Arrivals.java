package dev.tessera.simulation.checkpoint;

import dev.tessera.game.Marker;
import dev.tessera.game.Point;
import dev.tessera.protocol.state.LiveState;
import dev.tessera.protocol.state.StoredEntity;
import dev.tessera.simulation.context.CellContext;
import dev.tessera.simulation.entity.EntityCodec;
import dev.tessera.simulation.entity.Real;
import dev.tessera.simulation.handler.Scope;
import dev.tessera.simulation.player.Player;
import dev.tessera.simulation.rules.KindRules;
import dev.tessera.simulation.session.Attachments;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Takes stored entities into the cell, and gives the map's markers theirs. */
final class Arrivals {
    private record Origin(KindRules kind, Marker marker) {}

    private final Scope scope;
    private final CellContext cell;
    private final EntityCodec codec;
    private final Attachments attachments;
    private final Map<String, Origin> origins = new LinkedHashMap<>();

    Arrivals(Scope scope, EntityCodec codec, Attachments attachments) {
        this.scope = scope;
        this.cell = scope.cell();
        this.codec = codec;
        this.attachments = attachments;
        for (Marker marker : cell.map.markers()) {
            for (KindRules kind : cell.rules.kinds().values()) {
                if (!kind.isPlayer() && kind.markers().contains(marker.name())) {
                    Point at = marker.position();
                    origins.put(
                            kind.name() + " " + marker.name() + " " + at.x() + " " + at.y(), new Origin(kind, marker));
                }
            }
        }
    }

    Set<String> origins() {
        return origins.keySet();
    }

    void spawnAt(String origin, long id) {
        Origin at = Objects.requireNonNull(origins.get(origin));
        Real entity = Real.spawned(id, at.kind(), cell.map.placeIn(at.marker(), cell.random));
        entity.origin = origin;
        scope.add(entity);
    }

    /** Returns false if the record cannot be used. It is then reported, and left in the store as it is. */
    boolean takeIn(StoredEntity stored) {
        if (scope.entities().get(stored.getId()) != null) {
            return true;
        }
        Real entity;
        try {
            LiveState state = codec.parse(stored);
            entity = codec.read(stored, state);
            findGround(entity, state);
        } catch (IllegalArgumentException e) {
            cell.host.damaged(stored.getId(), String.valueOf(e.getMessage()));
            attachments.turnAway(
                    stored.getId(),
                    Player.goodbye("damaged_record", "The character cannot be loaded. " + e.getMessage()));
            return false;
        }
        // Its marker has gone from the map.
        entity.despawned |= !entity.origin.isEmpty() && !origins.containsKey(entity.origin);
        entity.holder.getNoticesMap().keySet().stream()
                .filter(version -> version <= entity.handledVersion)
                .forEach(entity.handledNotices::add);
        scope.add(entity);
        if (entity.isPlayer()) {
            attachments.arrived(scope.players().add(entity));
            scope.commits().payStartingAssets(entity);
        }
        return true;
    }

    /** An entity keeps its place, unless it has none on this map, or the map has been redrawn under it. */
    private void findGround(Real entity, LiveState state) {
        if (state.getMap().equals(cell.map.name()) && cell.map.terrain().fits(entity.x, entity.y)) {
            return;
        }
        Origin origin = origins.get(entity.origin);
        Marker marker = origin == null ? cell.atlas.entrance(cell.map) : origin.marker();
        entity.home = cell.map.placeIn(marker, cell.random);
        entity.x = entity.home.x();
        entity.y = entity.home.y();
        entity.dirty = true;
    }
}
