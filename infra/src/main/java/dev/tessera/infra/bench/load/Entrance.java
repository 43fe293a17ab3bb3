package dev.tessera.infra.bench.load;

import dev.tessera.client.Account;
import dev.tessera.client.GameCharacter;
import dev.tessera.client.TesseraClient;
import dev.tessera.infra.machine.StartFailure;
import dev.tessera.infra.machine.Waiting;
import dev.tessera.infra.process.FailureCause;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** Brings a swarm's players into the world, each as a new guest. */
public final class Entrance {
    private static final int THREADS = 4;
    private static final int PLAYERS_PER_LINE = 250;

    private final URI gateway;
    private final Swarm swarm;
    private final Consumer<String> progress;

    private record Guest(Account account, GameCharacter character) {}

    public Entrance(URI gateway, Swarm swarm, Consumer<String> progress) {
        this.gateway = gateway;
        this.swarm = swarm;
        this.progress = progress;
    }

    /**
     * Returns once each player has had a snapshot.
     *
     * @throws StartFailure if one does not get that far
     */
    public void admit(int players) throws InterruptedException {
        try (TesseraClient client = new TesseraClient(gateway)) {
            // All characters come first, while no walker competes with login for the cores.
            Guest[] guests = new Guest[players];
            progress.accept("Creating " + players + " characters");
            forEach(players, "created", i -> {
                Account account = client.guest();
                guests[i] = new Guest(account, account.createCharacter("Walker" + (i + 1)));
            });
            progress.accept(players + " players enter");
            forEach(players, "connected", i -> swarm.connect(guests[i].account().ticket(guests[i].character())));
        }
        Waiting.until(
                Waiting.START_LIMIT,
                () -> swarm.playing() == players
                        || !swarm.mishaps().disconnects().isEmpty());
        long playing = swarm.playing();
        if (playing < players) {
            throw new StartFailure("Only " + playing + " of " + players + " players got to play; disconnects: "
                    + swarm.mishaps().disconnects() + ".");
        }
    }

    private void forEach(int players, String done, IntConsumer task) throws InterruptedException {
        ExecutorService threads = Executors.newFixedThreadPool(THREADS);
        try {
            List<Future<?>> results = new ArrayList<>();
            IntStream.range(0, players).forEach(i -> results.add(threads.submit(() -> task.accept(i))));
            for (int count = 1; count <= players; count++) {
                results.get(count - 1).get();
                if (count % PLAYERS_PER_LINE == 0) {
                    progress.accept("  " + count + " " + done);
                }
            }
        } catch (ExecutionException e) {
            String cause = FailureCause.of(Objects.requireNonNullElse(e.getCause(), e));
            throw new StartFailure("A player could not be " + done + ": " + cause + ".", e);
        } finally {
            threads.shutdownNow();
        }
    }
}
