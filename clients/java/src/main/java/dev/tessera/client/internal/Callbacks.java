package dev.tessera.client.internal;

import java.lang.System.Logger.Level;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Calls into the application that are decided under a lock and made outside it, one at a time and in order.
 * Thread-safe. The threads that add calls also make them, so a slow application slows the reading of its socket.
 */
public final class Callbacks {
    private static final System.Logger LOG = System.getLogger(Callbacks.class.getName());

    private final Queue<Runnable> due = new ConcurrentLinkedQueue<>();
    private final AtomicBoolean running = new AtomicBoolean();

    public void add(Runnable call) {
        due.add(call);
    }

    /** Makes the calls that are due, unless another thread is at it. */
    public void run() {
        while (!due.isEmpty() && running.compareAndSet(false, true)) {
            try {
                for (Runnable call = due.poll(); call != null; call = due.poll()) {
                    call.run();
                }
            } catch (RuntimeException e) {
                LOG.log(Level.WARNING, "A player's listener failed", e);
            } finally {
                running.set(false);
            }
        }
    }
}
