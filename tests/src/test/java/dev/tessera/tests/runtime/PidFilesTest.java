package dev.tessera.tests.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.tests.harness.Launcher;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PidFilesTest {
    @Test
    void aProcessIsEndedOnlyIfItStartedWhenTheRecordSays(@TempDir Path data) throws IOException {
        Process process = new ProcessBuilder("cat").start();
        try {
            Instant start = process.info().startInstant().orElseThrow();

            record(data, process, start.minusSeconds(60));
            Launcher.endOrphans(data);
            assertThat(process.isAlive()).isTrue();
            assertThat(data.resolve("run")).isEmptyDirectory();

            record(data, process, start);
            Launcher.endOrphans(data);
            assertThat(process.info().command()).isEmpty();
        } finally {
            process.destroyForcibly();
        }
    }

    private static void record(Path data, Process process, Instant start) throws IOException {
        Path run = Files.createDirectories(data.resolve("run"));
        Files.writeString(run.resolve("zone-1.pid"), process.pid() + "\n");
        Files.writeString(run.resolve("zone-1.stop"), process.pid() + " " + start.toEpochMilli() + " ZONES TERM\n");
    }
}
