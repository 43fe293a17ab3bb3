package dev.tessera.world.leader;

import dev.tessera.events.Worker;
import dev.tessera.node.NodeSettings;
import dev.tessera.node.rpc.RpcServer;
import dev.tessera.store.leader.Leadership;
import dev.tessera.store.leader.Term;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.SmartLifecycle;
import org.springframework.stereotype.Component;

/**
 * Competes for the leader's lock, and runs the duties while it holds it. A replica that cannot reach Redis keeps its
 * term until it learns otherwise: it can write nothing meanwhile, and zones need not register again after an outage.
 */
@Component
final class Election implements SmartLifecycle {
    private static final Logger LOG = LoggerFactory.getLogger(Election.class);
    private static final long ROUND_MILLIS = 200;

    private final Leadership leadership;
    private final String address;
    private final List<Worker> workers = new ArrayList<>();
    private volatile Optional<Term> term = Optional.empty();
    private volatile boolean running;

    Election(Leadership leadership, NodeSettings node, List<Duty> duties, MeterRegistry meters) {
        this.leadership = leadership;
        this.address = node.grpcAddress();
        for (Duty duty : duties) {
            workers.add(new Worker(duty.getClass().getSimpleName(), () -> perform(duty), duty::standBy));
        }
        workers.add(new Worker("election", this::compete, this::resign));
        meters.gauge("tessera.world.leading", this, election -> election.term.isPresent() ? 1 : 0);
    }

    private void compete() throws InterruptedException {
        if (term.isEmpty() || !leadership.confirm(address)) {
            boolean led = term.isPresent();
            term = leadership.tryLead();
            if (term.isPresent() || led) {
                LOG.info(term.isPresent() ? "This replica leads" : "Another replica leads");
            }
            term.ifPresent(won -> leadership.confirm(address));
        }
        Thread.sleep(ROUND_MILLIS);
    }

    private void perform(Duty duty) throws InterruptedException {
        Optional<Term> current = term;
        if (current.isPresent()) {
            duty.round(current.get());
            duty.pause();
        } else {
            duty.standBy();
            Thread.sleep(ROUND_MILLIS / 2);
        }
    }

    private void resign() {
        try {
            leadership.resign();
        } catch (RuntimeException e) {
            LOG.debug("The leader's lock is left to expire", e);
        }
    }

    @Override
    public void start() {
        running = true;
        workers.forEach(Worker::start);
    }

    @Override
    public void stop() {
        workers.forEach(Worker::stop);
        running = false;
    }

    @Override
    public boolean isRunning() {
        return running;
    }

    @Override
    public int getPhase() {
        return RpcServer.PHASE + 1;
    }
}
