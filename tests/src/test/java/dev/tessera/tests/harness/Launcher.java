package dev.tessera.tests.harness;

import static dev.tessera.tests.harness.Patience.await;

import dev.tessera.infra.machine.Installation;
import dev.tessera.infra.machine.Ports;
import dev.tessera.infra.machine.Programs;
import dev.tessera.infra.machine.Waiting;
import dev.tessera.infra.process.Signal;
import dev.tessera.infra.process.Workspace;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One run of {@code ./tessera}, started as a user would, from a folder outside the checkout. */
public final class Launcher implements AutoCloseable {
    private static final String READY = "Ready: ";

    private final Cleanup cleanup = new Cleanup();
    private final Path folder = cleanup.temporaryFolder();
    private final Process process;

    private Launcher(List<String> command, Map<String, String> environment) {
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(folder.resolve("out").toFile())
                .redirectError(folder.resolve("err").toFile());
        builder.environment().keySet().removeIf(name -> name.startsWith("TESSERA_"));
        builder.environment().putAll(environment);
        try {
            process = builder.start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        cleanup.add(() -> {
            process.destroy();
            if (!Waiting.until(Waiting.START_LIMIT, () -> !process.isAlive())) {
                process.destroyForcibly();
            }
        });
    }

    public static Path script() {
        return Installation.current().root().resolve("tessera");
    }

    /** Runs any command line, such as another copy of the script. Returns at once. */
    public static Launcher run(Map<String, String> environment, List<String> command) {
        return new Launcher(command, environment);
    }

    /** {@code ./tessera up} on this data folder, and on free ports unless the flags name them. Returns at once. */
    public static Launcher up(Path data, String... flags) {
        return up(Map.of(), data, flags);
    }

    public static Launcher up(Map<String, String> environment, Path data, String... flags) {
        // As a script's background job, with SIGINT ignored; and in a process group of its own, as in a terminal.
        List<String> command = new ArrayList<>(List.of("/bin/sh", "-c", "trap '' INT; exec \"$@\"", "sh"));
        Programs.find("setsid").ifPresent(setsid -> command.add(setsid.toString()));
        command.addAll(List.of(script().toString(), "up", "--data", data.toString()));
        command.addAll(List.of(flags));
        Ports ports = new Ports();
        for (String flag : List.of("--port", "--admin-port")) {
            if (!command.contains(flag)) {
                command.addAll(List.of(flag, String.valueOf(ports.free())));
            }
        }
        Launcher launcher = run(environment, command);
        launcher.cleanup.addLast(ports::close);
        return launcher;
    }

    /** Ends what a killed run left on its data folder. A test that kills a launcher calls this when it ends. */
    public static void endOrphans(Path data) {
        Workspace.open(data, line -> {}).close();
    }

    /** The address from the {@code Ready:} line. Fails at once if the launcher exits first. */
    public URI awaitReady() {
        await().atMost(Waiting.START_LIMIT).until(() -> readyUrl().isPresent() || !process.isAlive());
        return readyUrl()
                .orElseThrow(() -> new AssertionError("It exited without being ready:\n" + output() + errors()));
    }

    private Optional<URI> readyUrl() {
        return output().lines()
                .filter(line -> line.startsWith(READY))
                .map(line -> URI.create(line.substring(READY.length())))
                .findFirst();
    }

    public boolean isRunning() {
        return process.isAlive();
    }

    /** Returns the exit code. */
    public int awaitExit() {
        await().atMost(Waiting.START_LIMIT).until(() -> !process.isAlive());
        return process.exitValue();
    }

    /** Sends SIGINT to the whole process group, as a terminal does, and returns the exit code. */
    public int pressCtrlC() {
        String target = (Programs.find("setsid").isPresent() ? "-" : "") + process.pid();
        Programs.run(List.of("/bin/sh", "-c", "kill -s INT -- " + target));
        return awaitExit();
    }

    /** Signals the launcher alone. */
    public void signal(Signal signal) {
        signal.send(process.toHandle());
    }

    /** Every process that it has started and that still runs. */
    public List<ProcessHandle> descendants() {
        return process.descendants().toList();
    }

    /** Standard output so far. */
    public String output() {
        return read("out");
    }

    /** Standard error so far. */
    public String errors() {
        return read("err");
    }

    private String read(String name) {
        try {
            return Files.readString(folder.resolve(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Stops it with SIGTERM if it still runs, and waits for that. */
    @Override
    public void close() {
        cleanup.close();
    }
}
