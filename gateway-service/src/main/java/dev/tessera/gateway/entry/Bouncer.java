package dev.tessera.gateway.entry;

import dev.tessera.gateway.cluster.Outcomes;
import dev.tessera.gateway.connection.Connection;
import dev.tessera.gateway.connection.Connections;
import dev.tessera.gateway.restrictions.Countdowns;
import dev.tessera.gateway.restrictions.Restrictions;
import dev.tessera.gateway.session.Roster;
import dev.tessera.protocol.controls.Controls;
import dev.tessera.store.controls.ControlBoard;
import dev.tessera.store.session.Dismissals;
import io.netty.util.concurrent.DefaultEventExecutor;
import io.netty.util.concurrent.DefaultThreadFactory;
import io.netty.util.concurrent.EventExecutor;
import java.time.Clock;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.springframework.context.SmartLifecycle;
import org.springframework.stereotype.Component;

/**
 * Follows the controls and the dismissals in Redis, and sends away whoever they shut out. It polls, so that it can miss
 * nothing; a countdown goes on while Redis is away. Its state has a thread of its own.
 */
@Component
@SuppressWarnings("FutureReturnValueIgnored") // The timers end with the thread.
final class Bouncer implements SmartLifecycle {
    private static final long POLL_MILLIS = 200;
    private static final long FIRST_ANSWER_MILLIS = 2000;

    private final ControlBoard board;
    private final Dismissals dismissals;
    private final Restrictions restrictions;
    private final Roster roster;
    private final Entrance entrance;
    private final Connections connections;
    private final Clock clock;
    private final Countdowns countdowns;
    private final EventExecutor thread = new DefaultEventExecutor(new DefaultThreadFactory("bouncer", true));
    private final CompletableFuture<Boolean> firstAnswer = new CompletableFuture<>();
    private String lastDismissal = Dismissals.START;
    private volatile boolean running;

    private record News(Controls controls, List<Dismissals.Dismissal> dismissed) {}

    Bouncer(
            ControlBoard board,
            Dismissals dismissals,
            Restrictions restrictions,
            Roster roster,
            Entrance entrance,
            Connections connections,
            Clock clock) {
        this.board = board;
        this.dismissals = dismissals;
        this.restrictions = restrictions;
        this.roster = roster;
        this.entrance = entrance;
        this.connections = connections;
        this.clock = clock;
        countdowns = new Countdowns(roster::tellRealm);
    }

    /** Waits a moment for Redis, so that the port does not open to those who are shut out. */
    @Override
    public void start() {
        running = true;
        thread.execute(this::poll);
        thread.scheduleWithFixedDelay(this::countDown, POLL_MILLIS, POLL_MILLIS, TimeUnit.MILLISECONDS);
        firstAnswer
                .completeOnTimeout(false, FIRST_ANSWER_MILLIS, TimeUnit.MILLISECONDS)
                .join();
    }

    @Override
    public void stop() {
        running = false;
        thread.shutdownGracefully(0, 0, TimeUnit.SECONDS);
    }

    @Override
    public boolean isRunning() {
        return running;
    }

    /** Before the web server. */
    @Override
    public int getPhase() {
        return 1;
    }

    private void poll() {
        CompletableFuture<News> news = board.read(restrictions.controls())
                .thenCombine(dismissals.after(lastDismissal), (reading, more) -> new News(reading.latest(), more));
        Outcomes.handle(news, this::run, this::take, failure -> pollAgain());
    }

    private void pollAgain() {
        thread.schedule(this::poll, POLL_MILLIS, TimeUnit.MILLISECONDS);
    }

    private void take(News news) {
        pollAgain();
        boolean changed =
                news.controls().getVersion() != restrictions.controls().getVersion();
        if (changed) {
            restrictions.adopt(news.controls());
        }
        for (Dismissals.Dismissal dismissal : news.dismissed()) {
            restrictions.note(dismissal);
            lastDismissal = dismissal.id();
        }
        if (changed || !news.dismissed().isEmpty()) {
            sendAway();
        }
        firstAnswer.complete(true);
    }

    private void countDown() {
        if (countdowns.advance(restrictions.controls().getMaintenanceList(), clock.millis())) {
            sendAway();
        }
    }

    /** In the order that a connection passes through them, so that none slips from one to another unseen. */
    private void sendAway() {
        for (Connection connection : connections.all()) {
            restrictions.banOf(connection.address()).ifPresent(connection::close);
        }
        entrance.turnAwayUnwelcome();
        roster.dismissUnwelcome();
    }

    private void run(Runnable task) {
        if (running) {
            thread.execute(task);
        }
    }
}
