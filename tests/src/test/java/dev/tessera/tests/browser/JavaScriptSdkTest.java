package dev.tessera.tests.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tessera.infra.machine.Installation;
import dev.tessera.tests.harness.Tools;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JavaScriptSdkTest {
    @Test
    void passesItsOwnTestsInNode(@TempDir Path folder) throws Exception {
        Path npm = Tools.require("npm");
        Path checkout = Installation.current().root();
        boolean installed = Files.isDirectory(checkout.resolve("node_modules"));
        String advice = "This test needs the JavaScript packages: run npm ci.";
        assumeTrue(installed || Boolean.parseBoolean(System.getenv("CI")), advice);
        assertThat(installed).as(advice).isTrue();

        Path log = folder.resolve("output");
        Process process = new ProcessBuilder(npm.toString(), "test")
                .directory(checkout.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            boolean ended = process.waitFor(3, TimeUnit.MINUTES);
            String output = Files.readString(log);
            assertThat(ended && process.exitValue() == 0).as(output).isTrue();
            assertThat(output).containsPattern("pass [1-9]");
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
    }
}
