package dev.tessera.infra.process;

import dev.tessera.infra.machine.DataFolder;
import dev.tessera.infra.machine.Installation;
import dev.tessera.infra.machine.Ports;
import java.nio.file.Path;
import java.util.function.Consumer;

/**
 * What the members of one cluster share.
 *
 * @param progress takes one line for the user at a time, on any thread
 */
public record Workspace(Installation installation, DataFolder data, Ports ports, Consumer<String> progress)
        implements AutoCloseable {
    /** Locks the data folder, and ends whatever a killed run left running on it. */
    public static Workspace open(Path folder, Consumer<String> progress) {
        DataFolder data = DataFolder.open(folder);
        try {
            int orphans = new PidFiles(data).endOrphans();
            if (orphans > 0) {
                progress.accept("Stopped the processes that an earlier run left behind (" + orphans + ")");
            }
            return new Workspace(Installation.current(), data, new Ports(), progress);
        } catch (RuntimeException e) {
            data.close();
            throw e;
        }
    }

    @Override
    public void close() {
        ports.close();
        data.close();
    }
}
