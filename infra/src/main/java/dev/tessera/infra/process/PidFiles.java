package dev.tessera.infra.process;

import dev.tessera.infra.machine.DataFolder;
import dev.tessera.infra.machine.StartFailure;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * {@code run/NAME.pid} holds a child's current process id, and nothing else. Beside it, {@code NAME.stop} holds the
 * id again with its start time and stop rule, so that a later run can end what a killed one left. Thread-safe.
 */
final class PidFiles {
    /** A start time is derived from the boot time, which shifts a little when the clock is set. */
    private static final long START_TOLERANCE_MILLIS = 2000;

    private final DataFolder data;

    PidFiles(DataFolder data) {
        this.data = data;
    }

    private record Orphan(ProcessHandle process, StopRule rule) {}

    void record(String name, ProcessHandle process, StopRule rule) {
        Path run = data.folder("run");
        data.write(
                run.resolve(name + ".stop"),
                process.pid() + " " + startMillis(process) + " " + rule.stage() + " " + rule.signal() + "\n");
        data.write(run.resolve(name + ".pid"), process.pid() + "\n");
    }

    void forget(String name) {
        Path run = data.root().resolve("run");
        delete(run.resolve(name + ".pid"));
        delete(run.resolve(name + ".stop"));
    }

    /** Ends the recorded processes that still run, and returns how many there were. */
    int endOrphans() {
        try (Stream<Path> listing = Files.list(data.folder("run"))) {
            List<String> names = listing.map(file -> file.getFileName().toString())
                    .filter(file -> file.endsWith(".stop"))
                    .map(file -> file.substring(0, file.lastIndexOf('.')))
                    .toList();
            List<Orphan> orphans =
                    names.stream().flatMap(name -> orphan(name).stream()).toList();
            StopStage.stopInOrder(
                    orphans,
                    orphan -> orphan.rule().stage(),
                    orphan -> orphan.rule().end(orphan.process()));
            names.forEach(this::forget);
            return orphans.size();
        } catch (IOException e) {
            throw new StartFailure("Cannot read the pid files in " + data.root() + " (" + e + ").", e);
        }
    }

    /** Empty if the id now belongs to another process, or if the file is damaged and so proves nothing. */
    private Optional<Orphan> orphan(String name) {
        try {
            String[] fields = Files.readString(data.folder("run").resolve(name + ".stop"))
                    .strip()
                    .split(" ", -1);
            long startMillis = Long.parseLong(fields[1]);
            StopRule rule = new StopRule(StopStage.valueOf(fields[2]), Signal.valueOf(fields[3]));
            return ProcessHandle.of(Long.parseLong(fields[0]))
                    .filter(process -> !StopRule.hasEnded(process))
                    .filter(process -> Math.abs(startMillis(process) - startMillis) <= START_TOLERANCE_MILLIS)
                    .map(process -> new Orphan(process, rule));
        } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException e) {
            return Optional.empty();
        }
    }

    private static long startMillis(ProcessHandle process) {
        return process.info().startInstant().orElse(Instant.EPOCH).toEpochMilli();
    }

    private static void delete(Path file) {
        try {
            Files.deleteIfExists(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
