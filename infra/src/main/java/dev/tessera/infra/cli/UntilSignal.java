package dev.tessera.infra.cli;

import java.io.PrintWriter;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import picocli.CommandLine.ExitCode;

/** Closes what a command owns, last first, when the command ends or when SIGINT, SIGTERM or SIGHUP comes. */
final class UntilSignal implements AutoCloseable {
    /** The exit code of a command that a signal cut short. */
    static final int INTERRUPTED = 130;

    private final PrintWriter out;
    private final int signalledCode;
    private final Deque<AutoCloseable> owned = new ArrayDeque<>();
    private boolean closed;

    /** @param signalledCode the exit code after a signal and a clean stop */
    UntilSignal(PrintWriter out, int signalledCode) {
        this.out = out;
        this.signalledCode = signalledCode;
        Runtime.getRuntime().addShutdownHook(new Thread(this::onSignal, "signal"));
    }

    /** A signal waits for {@code opener}, so that nothing is opened and then missed. */
    synchronized void own(Supplier<AutoCloseable> opener) {
        owned.push(opener.get());
    }

    /** Blocks until a signal has ended the JVM. */
    void await() {
        new CompletableFuture<Void>().join();
    }

    /** Keeps the lock to the end, so that a start which this cuts short is not reported as a failure. */
    private synchronized void onSignal() {
        if (closed) {
            return;
        }
        out.println("Stopping");
        boolean clean = closeAll();
        out.println("Stopped");
        // A signal may be the normal way to end, but by itself the JVM would exit with 128 plus its number.
        Runtime.getRuntime().halt(clean ? signalledCode : ExitCode.SOFTWARE);
    }

    @Override
    public synchronized void close() {
        closed = true;
        closeAll();
    }

    private boolean closeAll() {
        boolean clean = true;
        while (!owned.isEmpty()) {
            try {
                owned.pop().close();
            } catch (Exception e) {
                out.println("Something did not stop cleanly: " + e);
                clean = false;
            }
        }
        return clean;
    }
}
