package dev.tessera.infra.cli;

import picocli.CommandLine.Command;

/** {@code tessera bench}, which has a subcommand for each workload. */
@Command(
        name = "bench",
        description = "Measures a cluster of its own under a workload.",
        synopsisSubcommandLabel = "WORKLOAD",
        subcommands = HotspotCommand.class)
final class BenchCommand {}
