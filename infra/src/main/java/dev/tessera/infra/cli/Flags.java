package dev.tessera.infra.cli;

import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;

/** Checks of flags that picocli does not make. */
final class Flags {
    private Flags() {}

    static int within(CommandSpec spec, String flag, int value, int min, int max) {
        if (value < min || value > max) {
            throw new ParameterException(
                    spec.commandLine(), flag + " must be from " + min + " to " + max + ", not " + value);
        }
        return value;
    }
}
