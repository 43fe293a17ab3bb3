package dev.tessera.zone.border;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Scheduler;
import dev.tessera.node.rpc.BoundedStream;
import dev.tessera.node.rpc.Peers;
import dev.tessera.protocol.border.BorderGrpc;
import dev.tessera.protocol.border.Carried;
import dev.tessera.protocol.border.Frame;
import io.grpc.stub.CallStreamObserver;
import io.grpc.stub.StreamObserver;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.Objects;
import org.springframework.stereotype.Component;

/** One stream to each zone that has a neighbour of a cell here: dialled on demand, and ended when unused. Thread-safe. */
@Component
public final class BorderLinks implements AutoCloseable {
    /** A zone that is this far behind loses the stream. Its cells then ask for all their ghosts again. */
    private static final long MAX_UNSENT_BYTES = 16 << 20;

    private static final Duration REDIAL = Duration.ofMillis(100);

    private final Peers peers;
    private final Counter overflows;
    private final Counter bytes;
    private final Cache<String, Link> links;

    BorderLinks(Peers peers, MeterRegistry meters) {
        this.peers = peers;
        overflows = meters.counter("tessera.zone.overflows", "queue", "border");
        bytes = meters.counter("tessera.zone.border.bytes");
        links = Caffeine.newBuilder()
                .expireAfterAccess(Duration.ofSeconds(30))
                .scheduler(Scheduler.systemScheduler())
                .<String, Link>evictionListener((address, link, cause) -> peers.forget(Objects.requireNonNull(address)))
                .build();
    }

    /** Never blocks. The frame is lost if the zone is out of reach. */
    public void send(String address, Frame frame) {
        Link link = Objects.requireNonNull(links.asMap()
                .compute(address, (unused, last) -> last == null || last.isDueForRedial() ? new Link(address) : last));
        if (!link.ended && link.stream.send(frame)) {
            bytes.increment(frame.getSerializedSize());
        }
    }

    @Override
    public void close() {
        links.asMap().values().forEach(link -> link.stream.complete());
    }

    private final class Link implements StreamObserver<Carried> {
        final long dialledNanos = System.nanoTime();
        final BoundedStream<Frame> stream;
        volatile boolean ended;

        Link(String address) {
            stream = new BoundedStream<>(
                    (CallStreamObserver<Frame>)
                            BorderGrpc.newStub(peers.channel(address)).carry(this),
                    MAX_UNSENT_BYTES,
                    overflows::increment);
        }

        boolean isDueForRedial() {
            return ended && System.nanoTime() - dialledNanos >= REDIAL.toNanos();
        }

        @Override
        public void onNext(Carried end) {}

        @Override
        public void onError(Throwable cause) {
            ended = true;
        }

        @Override
        public void onCompleted() {
            ended = true;
        }
    }
}
