package dev.tessera.infra.process;

import dev.tessera.infra.machine.Installation;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A program with its arguments, and the variables that it gets on top of this process's. */
public record Command(List<String> words, Map<String, String> environment) {
    /** Options for a JVM that should start fast and stay small, at the cost of peak speed. Verifying classes is a fifth of a start. */
    public static final List<String> QUICK_JVM = List.of(
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-Xms96m",
            "-XX:MetaspaceSize=128m",
            "-XX:+UnlockDiagnosticVMOptions",
            "-XX:-BytecodeVerificationRemote");

    /** A JVM with exactly one module's class path; {@code words} are its options, main class and arguments. */
    public static Command java(
            Installation installation, String module, List<String> words, Map<String, String> environment) {
        List<String> all = new ArrayList<>(List.of(
                installation.java().toString(), "--enable-native-access=ALL-UNNAMED", "-XX:+ExitOnOutOfMemoryError"));
        all.addAll(words);
        Map<String, String> variables = new HashMap<>(environment);
        variables.put(
                "CLASSPATH",
                installation.classPath(module).stream()
                        .map(Path::toString)
                        .collect(Collectors.joining(File.pathSeparator)));
        return new Command(all, variables);
    }
}
