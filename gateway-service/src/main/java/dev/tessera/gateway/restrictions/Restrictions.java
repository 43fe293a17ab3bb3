package dev.tessera.gateway.restrictions;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.tessera.gateway.connection.Connection;
import dev.tessera.gateway.connection.Farewell;
import dev.tessera.protocol.Bans;
import dev.tessera.protocol.controls.Controls;
import dev.tessera.protocol.play.Event;
import dev.tessera.protocol.play.Goodbye;
import dev.tessera.protocol.play.Reply;
import dev.tessera.protocol.play.Request;
import dev.tessera.store.session.Dismissals;
import io.micrometer.core.instrument.MeterRegistry;
import java.net.InetAddress;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** The last that this gateway heard of the controls and of dismissals. No question leaves the process. Thread-safe. */
@Component
public final class Restrictions {
    /** @param endsSession its resume token is to be void */
    public record Objection(Goodbye goodbye, boolean endsSession) {}

    private record Dismissed(Goodbye goodbye, long atNanos) {}

    private record Indexed(Controls controls, BannedRanges bans, List<Closure> closures, SwitchedOffRequests requests) {
        static Indexed of(Controls controls) {
            return new Indexed(
                    controls,
                    new BannedRanges(controls.getAddressBansList()),
                    controls.getMaintenanceList().stream().map(Closure::of).toList(),
                    new SwitchedOffRequests(controls.getSwitchedOffList()));
        }
    }

    private final Clock clock;

    /** Kept for far longer than login may take to say whose ticket a connection has shown. */
    private final Cache<Long, Dismissed> dismissed = Caffeine.newBuilder()
            .maximumSize(100_000)
            .expireAfterWrite(Duration.ofMinutes(1))
            .build();

    private volatile Indexed indexed = Indexed.of(Controls.getDefaultInstance());

    Restrictions(Clock clock, MeterRegistry meters) {
        this.clock = clock;
        meters.gauge("tessera.gateway.remembered.dismissals", dismissed, Cache::estimatedSize);
        meters.gauge("tessera.gateway.controls.version", this, it ->
                (double) it.controls().getVersion());
    }

    public Controls controls() {
        return indexed.controls();
    }

    public void adopt(Controls controls) {
        indexed = Indexed.of(controls);
    }

    /** It holds against the connections that had said hello when it was made, and not against a later login. */
    public void note(Dismissals.Dismissal dismissal) {
        long atNanos = System.nanoTime() - dismissal.age().toNanos();
        dismissed.put(dismissal.character(), new Dismissed(dismissal.goodbye(), atNanos));
    }

    public Optional<Goodbye> banOf(InetAddress address) {
        return indexed.bans()
                .find(address, clock.millis())
                .map(ban -> Farewell.BANNED.because(
                        Bans.explain("address", ban.getUntil(), ban.getSet().getReason())));
    }

    /** Why the character may not be played on this connection. */
    public Optional<Objection> objectionTo(int realm, long character, Connection connection) {
        Dismissed last = dismissed.getIfPresent(character);
        if (last != null && connection.helloNanos() - last.atNanos() <= 0) {
            return Optional.of(new Objection(last.goodbye(), true));
        }
        long now = clock.millis();
        return banOf(connection.address())
                .or(() -> indexed.closures().stream()
                        .filter(closure -> closure.shutsOut(realm, character, connection.address(), now))
                        .findFirst()
                        .map(Closure::goodbye))
                .map(goodbye -> new Objection(goodbye, false));
    }

    public Optional<Reply> refusalOf(int realm, Request request) {
        return indexed.requests().refusalOf(realm, request);
    }

    /** The notices that someone who enters the realm now has missed. */
    public List<Event> countdownsIn(int realm) {
        long now = clock.millis();
        return controls().getMaintenanceList().stream()
                .filter(planned -> Closure.covers(planned.getRealm(), realm) && planned.getStartsAt() > now)
                .map(planned -> MaintenanceNotices.countdown(planned, now))
                .toList();
    }
}
