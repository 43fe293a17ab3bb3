package dev.tessera.infra.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.springframework.util.FileSystemUtils;

/** The data folder of a cluster that lasts for one run. Closing deletes it, unless its logs are wanted. Thread-safe. */
final class ScratchFolder implements AutoCloseable {
    private final Path path;
    private final PrintWriter out;
    private volatile boolean kept;

    ScratchFolder(String command, boolean kept, PrintWriter out) throws IOException {
        this.path = Files.createTempDirectory("tessera-" + command + "-");
        this.kept = kept;
        this.out = out;
    }

    Path path() {
        return path;
    }

    void keepIf(boolean wanted) {
        if (wanted) {
            kept = true;
        }
    }

    @Override
    public void close() throws IOException {
        if (kept) {
            out.println("The logs are in " + path.resolve("logs"));
        } else {
            FileSystemUtils.deleteRecursively(path);
        }
    }
}
