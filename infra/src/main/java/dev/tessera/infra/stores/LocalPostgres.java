package dev.tessera.infra.stores;

import com.sun.security.auth.module.UnixSystem;
import dev.tessera.infra.machine.Ports;
import dev.tessera.infra.machine.Programs;
import dev.tessera.infra.machine.StartFailure;
import dev.tessera.infra.process.Child;
import dev.tessera.infra.process.Command;
import dev.tessera.infra.process.FailureCause;
import dev.tessera.infra.process.Signal;
import dev.tessera.infra.process.StopRule;
import dev.tessera.infra.process.StopStage;
import dev.tessera.infra.process.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.springframework.util.FileSystemUtils;

/** The embedded PostgreSQL, run in the foreground so that it can be watched like any other child. */
final class LocalPostgres implements LocalStore {
    private static final String USER = "tessera";
    private static final String SECRET = "postgres-password";

    private final Workspace workspace;
    private final int port;

    LocalPostgres(Workspace workspace) {
        this.workspace = workspace;
        this.port = workspace.ports().free();
    }

    @Override
    public Child prepare() {
        Path bin = new Binaries(workspace.installation()).postgres();
        Path folder = workspace.data().root().resolve("postgres");
        try {
            if (!Files.exists(folder)) {
                initialise(bin, folder);
            }
            // The data folder is ours alone, so this is left from a crash, and its id may be another process's by now.
            Files.deleteIfExists(folder.resolve("postmaster.pid"));
        } catch (IOException e) {
            throw new StartFailure("Cannot set up PostgreSQL in " + folder + " (" + e + ").", e);
        }
        List<String> words = unprivileged(
                bin.resolve("postgres").toString(),
                "-D",
                folder.toString(),
                "--port=" + port,
                "--listen_addresses=" + Ports.LOOPBACK,
                "--unix_socket_directories=",
                "--fsync=on",
                "--synchronous_commit=on",
                "--max_connections=500");
        // On SIGTERM it would wait for every client to leave.
        StopRule stop = new StopRule(StopStage.STORES, Signal.INT);
        return new Child("postgres", new Command(words, Map.of("LC_ALL", "C")), stop, workspace);
    }

    /** Works under another name, so that a crash leaves no half-made database to be taken for a whole one. */
    private void initialise(Path bin, Path folder) throws IOException {
        Path draft = folder.resolveSibling("postgres.draft");
        FileSystemUtils.deleteRecursively(draft);
        Programs.Outcome initdb = Programs.run(unprivileged(
                bin.resolve("initdb").toString(),
                "--pgdata=" + draft,
                "--username=" + USER,
                "--pwfile=" + workspace.data().secretFile(SECRET),
                "--auth=scram-sha-256",
                "--encoding=UTF8",
                "--locale=C",
                "--locale-provider=builtin",
                "--builtin-locale=C.UTF-8"));
        if (initdb.exitCode() != 0) {
            String cause = FailureCause.in(initdb.output().replaceAll("initdb: (removing|hint).*", ""))
                    .orElse("initdb exited with code " + initdb.exitCode());
            throw new StartFailure("Cannot set up PostgreSQL in " + folder + ": " + cause + ".");
        }
        Files.move(draft, folder);
    }

    /** PostgreSQL refuses to run as root. In a user namespace root has another id, and still owns its files. */
    private static List<String> unprivileged(String... command) {
        List<String> words = new ArrayList<>();
        UnixSystem user = new UnixSystem();
        // An id with no entry in the password file is reported as 0, and without a name.
        if (user.getUid() == 0 && user.getUsername() != null) {
            if (Programs.find("unshare").isEmpty()
                    || Programs.run(List.of("unshare", "-U", "true")).exitCode() != 0) {
                throw new StartFailure("PostgreSQL does not run as root, and `unshare -U` is not possible here;"
                        + " run as an ordinary user, or set TESSERA_POSTGRES_URL.");
            }
            words.addAll(List.of("unshare", "-U"));
        }
        words.addAll(List.of(command));
        return words;
    }

    @Override
    public Map<String, String> settings() {
        return Map.of(
                Stores.POSTGRES_URL,
                "jdbc:postgresql://" + Ports.LOOPBACK + ":" + port + "/postgres",
                Stores.POSTGRES_USER,
                USER,
                Stores.POSTGRES_PASSWORD,
                workspace.data().secret(SECRET));
    }

    @Override
    public boolean isReady() {
        return Probes.postgres(settings()).isEmpty();
    }
}
