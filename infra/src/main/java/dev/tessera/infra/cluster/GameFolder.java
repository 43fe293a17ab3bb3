package dev.tessera.infra.cluster;

import dev.tessera.infra.machine.StartFailure;
import java.nio.file.Files;
import java.nio.file.Path;

/** Catches a wrong path before anything starts. What the files hold is for the zones to judge. */
final class GameFolder {
    private GameFolder() {}

    static void check(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw noGame(folder, "there is no such folder");
        }
        if (!Files.isRegularFile(folder.resolve("rules.jar"))
                && !Files.isRegularFile(folder.resolve("rules/target/rules.jar"))) {
            throw noGame(folder, "it has neither rules.jar nor rules/target/rules.jar");
        }
        if (!Files.isDirectory(folder.resolve("content/maps"))) {
            throw noGame(folder, "it has no folder content/maps");
        }
    }

    private static StartFailure noGame(Path folder, String reason) {
        return new StartFailure(folder + " is not a game: " + reason + ".");
    }
}
