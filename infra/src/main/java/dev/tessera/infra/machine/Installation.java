package dev.tessera.infra.machine;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The built checkout that this code runs from. */
public record Installation(Path root) {
    /** Found from where this class was loaded, which is {@code infra/target/classes} or the jar beside it. */
    public static Installation current() {
        try {
            Path code = Path.of(Installation.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
            return new Installation(code.resolve("../../..").normalize());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    public Path sampleGame() {
        return root.resolve("examples/wildwood");
    }

    /** The game that benchmarks play. */
    public Path benchGame() {
        return root.resolve("examples/crowd");
    }

    /** The JVM that runs this code. */
    public Path java() {
        return Path.of(System.getProperty("java.home"), "bin", "java");
    }

    /** Where the embedded servers are unpacked, once for all data folders. */
    public Path binaries() {
        return root.resolve("infra/target/binaries");
    }

    /** A module's own classes and exactly what it needs at run time, as the build recorded it. */
    public List<Path> classPath(String module) {
        Path target = root.resolve(module).resolve("target");
        try {
            List<Path> entries = new ArrayList<>();
            for (String entry :
                    Files.readString(target.resolve("classpath.txt")).split(File.pathSeparator, -1)) {
                entries.add(Path.of(entry.strip()));
            }
            // Last, because a folder costs a system call for every class that is looked up in it.
            entries.add(target.resolve("classes"));
            return entries;
        } catch (IOException e) {
            throw new StartFailure(module + " is not built; run `mvn package -DskipTests` in " + root + ".", e);
        }
    }
}
