package dev.tessera.tests.harness;

import static org.junit.jupiter.api.Assumptions.abort;

import dev.tessera.infra.machine.Programs;
import java.nio.file.Path;

/** Outside programs that some tests need. */
public final class Tools {
    private Tools() {}

    /** The program on the PATH. Without it the test is skipped, or fails when CI=true. */
    public static Path require(String name) {
        return Programs.find(name).orElseGet(() -> {
            String message = "This test needs " + name + " on the PATH.";
            if (Boolean.parseBoolean(System.getenv("CI"))) {
                throw new AssertionError(message);
            }
            return abort(message);
        });
    }
}
