package dev.tessera.infra.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tessera.infra.machine.Programs;
import dev.tessera.infra.machine.StartFailure;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A named process that, once it has started, is run again with the same command whenever it exits. Thread-safe. */
public final class Child implements Member {
    private static final long MIN_RESTART_MILLIS = 200;
    private static final long MAX_RESTART_MILLIS = 5000;
    private static final long STEADY_SECONDS = 10;
    private static final int LOG_TAIL_BYTES = 256 << 10;

    private final String name;
    private final Command command;
    private final StopRule stopRule;
    private final Workspace workspace;
    private final PidFiles pidFiles;

    private @Nullable Process process;
    private @Nullable Path log;
    private long logStartBytes;
    private long startNanos;
    private long restartMillis;
    private boolean started;
    private boolean held;
    private boolean stopped;

    public Child(String name, Command command, StopRule stopRule, Workspace workspace) {
        this.name = name;
        this.command = command;
        this.stopRule = stopRule;
        this.workspace = workspace;
        this.pidFiles = new PidFiles(workspace.data());
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public StopStage stopStage() {
        return stopRule.stage();
    }

    /** The id of the current process, or of the last one while none runs. */
    public synchronized long pid() {
        return current().pid();
    }

    public synchronized boolean isAlive() {
        return process != null && process.isAlive();
    }

    /** Signals the current process; its own children, such as PostgreSQL's backends, get nothing. */
    public synchronized void signal(Signal signal) {
        signal.send(current().toHandle());
    }

    /** Leaves the process down after its next exit, until {@link #allowRestart}. */
    public synchronized void holdRestart() {
        held = true;
    }

    /** Ends a hold, and starts the process at once if it is down. */
    public synchronized void allowRestart() {
        held = false;
        start();
    }

    @Override
    public synchronized void start() {
        if (stopped || held || isAlive()) {
            return;
        }
        Path file = workspace.data().openLog(name);
        ProcessBuilder builder = new ProcessBuilder(inOwnSession(command.words()))
                .redirectErrorStream(true)
                .redirectOutput(Redirect.appendTo(file.toFile()));
        builder.environment().putAll(command.environment());
        try {
            log = file;
            logStartBytes = Files.size(file);
            startNanos = System.nanoTime();
            Process fresh = builder.start();
            process = fresh;
            pidFiles.record(name, fresh.toHandle(), stopRule);
            fresh.getOutputStream().close();
            var unused = fresh.onExit().thenAccept(this::exited);
        } catch (IOException e) {
            throw new StartFailure("Cannot start " + name + ": " + e.getMessage() + ".", e);
        }
    }

    /** Ctrl-C goes to a terminal's whole process group, and would end children before their turn. */
    private static List<String> inOwnSession(List<String> words) {
        List<String> all = new ArrayList<>();
        if (Programs.find("setsid").isPresent()) {
            all.add("setsid");
        } else if (Programs.find("perl").isPresent()) {
            all.addAll(List.of("perl", "-MPOSIX", "-e", "setsid; exec {$ARGV[0]} @ARGV or die $!", "--"));
        } else {
            throw new StartFailure("Neither setsid nor perl is on the PATH; install one of them.");
        }
        all.addAll(words);
        return all;
    }

    private synchronized void exited(Process ended) {
        if (stopped || !started || !ended.equals(process)) {
            return;
        }
        workspace.progress().accept(name + " exited with code " + ended.exitValue() + (held ? "" : "; restarting it"));
        boolean steady = System.nanoTime() - startNanos > TimeUnit.SECONDS.toNanos(STEADY_SECONDS);
        restartMillis = steady ? 0 : restartMillis;
        restartLater();
    }

    private synchronized void restartLater() {
        restartMillis = Math.max(MIN_RESTART_MILLIS, Math.min(MAX_RESTART_MILLIS, restartMillis * 2));
        CompletableFuture.delayedExecutor(restartMillis, TimeUnit.MILLISECONDS).execute(() -> {
            try {
                start();
            } catch (StartFailure e) {
                workspace.progress().accept(String.valueOf(e.getMessage()));
                restartLater();
            }
        });
    }

    @Override
    public synchronized void checkStarting() {
        if (stopped) {
            throw new StartFailure(name + " was stopped while it started.");
        }
        if (!started && process != null && !process.isAlive()) {
            String cause = FailureCause.in(logTail()).orElse("it exited with code " + process.exitValue());
            throw new StartFailure(name + " failed to start: " + cause + " (see " + log + ").");
        }
    }

    /** Says that the start succeeded: from now on an exit is a crash to recover from. */
    public synchronized void markStarted() {
        if (!started) {
            started = true;
            if (!isAlive()) {
                exited(current());
            }
        }
    }

    private String logTail() {
        if (log == null) {
            return "";
        }
        try (InputStream in = Files.newInputStream(log)) {
            in.skipNBytes(Math.max(logStartBytes, Files.size(log) - LOG_TAIL_BYTES));
            return new String(in.readNBytes(LOG_TAIL_BYTES), UTF_8);
        } catch (IOException e) {
            return "";
        }
    }

    @Override
    public void stop() {
        Process last;
        boolean wasStarted;
        synchronized (this) {
            stopped = true;
            last = process;
            wasStarted = started;
        }
        if (last == null) {
            return;
        }
        // A service that never became ready holds nothing to save, and would finish starting before it stopped.
        boolean abrupt = !wasStarted && stopRule.stage() != StopStage.STORES;
        (abrupt ? new StopRule(stopRule.stage(), Signal.KILL) : stopRule).end(last.toHandle());
        last.onExit().join();
        pidFiles.forget(name);
    }

    private Process current() {
        if (process == null) {
            throw new IllegalStateException(name + " has not been started");
        }
        return process;
    }
}
