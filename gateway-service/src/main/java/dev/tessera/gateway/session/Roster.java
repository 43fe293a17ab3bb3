package dev.tessera.gateway.session;

import dev.tessera.gateway.cluster.Services;
import dev.tessera.gateway.connection.Connection;
import dev.tessera.gateway.connection.Farewell;
import dev.tessera.gateway.link.CellRoutes;
import dev.tessera.protocol.play.Hello;
import dev.tessera.store.session.Session;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The sessions on this gateway, at most one for each character, and what they share. Thread-safe. */
@Component
public final class Roster {
    final SessionSettings settings;
    final CellRoutes routes;
    final Services services;

    private final MeterRegistry meters;
    private final Map<Long, Seat> seats = new ConcurrentHashMap<>();

    Roster(SessionSettings settings, CellRoutes routes, Services services, MeterRegistry meters) {
        this.settings = settings;
        this.routes = routes;
        this.services = services;
        this.meters = meters;
        meters.gauge("tessera.gateway.sessions", seats, Map::size);
    }

    /**
     * Gives a connection to its session, which is started here if need be. As in a cell, the highest connection number
     * wins; the rule is applied here too because the loser may have no cell to tell it.
     */
    public synchronized void seat(Session session, Connection connection, Hello hello) {
        if (!connection.isOpen()) {
            // It may have been replaced while Redis answered, and must not displace anyone in turn.
            return;
        }
        Seat taken = seats.get(session.character());
        if (taken != null && taken.session().connection() > session.connection()) {
            connection.close(Farewell.replaced());
            return;
        }
        PlaySession play;
        if (taken != null && taken.session().number() == session.number()) {
            play = taken.play();
        } else {
            if (taken != null) {
                taken.play().loop().execute(() -> taken.play().dismiss(Farewell.replaced(), false));
            }
            play = new PlaySession(
                    this, session, connection.loop(), hello.getTicket().isEmpty());
        }
        seats.put(session.character(), new Seat(session, play));
        play.loop().execute(() -> {
            if (!play.connect(session, connection, hello)) {
                seat(session, connection, hello);
            }
        });
    }

    @Nullable
    PlaySession find(long character) {
        Seat seat = seats.get(character);
        return seat == null ? null : seat.play();
    }

    /** @param realm 0 for all */
    List<PlaySession> inRealm(int realm, Set<Long> except) {
        return seats.values().stream()
                .filter(seat -> (realm == 0 || seat.session().realm() == realm)
                        && !except.contains(seat.session().character()))
                .map(Seat::play)
                .toList();
    }

    synchronized void remove(long character, PlaySession play) {
        if (play.equals(find(character))) {
            seats.remove(character);
        }
    }

    void countOverflow(String of) {
        meters.counter("tessera.gateway.overflows", "of", of).increment();
    }

    private record Seat(Session session, PlaySession play) {}
}
