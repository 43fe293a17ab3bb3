package dev.tessera.gateway.link;

import com.github.benmanes.caffeine.cache.Interner;
import dev.tessera.gateway.cluster.Services;
import dev.tessera.protocol.play.Scene;
import dev.tessera.store.placement.Placements;
import dev.tessera.store.session.Session;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.netty.util.concurrent.EventExecutor;
import org.springframework.stereotype.Component;

/** Starts routes, and holds what they share. Thread-safe. */
@Component
public final class CellRoutes {
    final Placements placements;
    final Services services;
    final ZoneLinks links;
    final PlacementWatch watch;
    final Counter reroutes;

    /** So that a map is in memory once, however many sessions remember having sent it. */
    final Interner<Scene> scenes = Interner.newWeakInterner();

    CellRoutes(Placements placements, Services services, ZoneLinks links, PlacementWatch watch, MeterRegistry meters) {
        this.placements = placements;
        this.services = services;
        this.links = links;
        this.watch = watch;
        reroutes = meters.counter("tessera.gateway.reroutes");
    }

    /** Call on the given loop, which then owns the route. The listener is not called before this returns. */
    public CellRoute start(Session session, boolean json, EventExecutor loop, CellRoute.Listener listener) {
        CellRoute route = new CellRoute(this, session, json, loop, listener);
        watch.add(session.realm(), route);
        route.search();
        return route;
    }
}
