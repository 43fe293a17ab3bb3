package dev.tessera.infra.cli;

import dev.tessera.infra.chaos.ChaosPlan;
import dev.tessera.infra.chaos.ChaosRun;
import dev.tessera.infra.chaos.Report;
import dev.tessera.infra.chaos.rig.Sabotage;
import dev.tessera.infra.chaos.schedule.FaultKind;
import dev.tessera.infra.machine.StartFailure;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code tessera chaos}. */
@Command(
        name = "chaos",
        sortOptions = false,
        sortSynopsis = false,
        description =
                "Bots play on a cluster of its own while processes are killed and frozen. Fails on a broken promise.")
// picocli sets the spec.
@SuppressWarnings("NullAway.Init")
final class ChaosCommand implements Callable<Integer> {
    private static final int DEFAULT_SECONDS = 60;
    /** The bots' record is kept in memory. */
    private static final int MAX_SECONDS = 3600;

    private static final int MAX_FAULTS = 1000;
    private static final int MIN_BOTS = 20;
    private static final int MAX_BOTS = 500;
    private static final int MAX_ZONES = 8;

    @Spec
    CommandSpec spec;

    @Option(names = "--seed", paramLabel = "N", description = "Decides the order of faults (${DEFAULT-VALUE}).")
    long seed = 1;

    @Option(names = "--seconds", paramLabel = "S", description = "How long faults go on (60; with --faults, 3600).")
    @Nullable
    Integer seconds;

    @Option(names = "--faults", paramLabel = "N", description = "Stop after this many faults.")
    int faults = MAX_FAULTS;

    @Option(names = "--only", paramLabel = "KIND", split = ",", description = "Only these: ${COMPLETION-CANDIDATES}.")
    List<FaultKind> only = new ArrayList<>();

    @Option(names = "--bots", paramLabel = "N", description = "Simulated players (${DEFAULT-VALUE}).")
    int bots = 100;

    @Option(names = "--zones", paramLabel = "N", description = "Zone replicas (${DEFAULT-VALUE}).")
    int zones = 3;

    @Option(
            names = "--sabotage",
            paramLabel = "CHECK",
            description = "Take the fence or repeat check out of the store, to see the run fail.")
    @Nullable
    Sabotage sabotage;

    @Option(names = "--no-time-bars", description = "Report a missed time or rate, but do not fail for it.")
    boolean noTimeBars;

    @Option(names = "--keep", description = "Keep the logs and data also when the run passes.")
    boolean keep;

    @Option(names = "--json", description = "End with one line of JSON instead of a table.")
    boolean json;

    @Override
    public Integer call() throws IOException, InterruptedException {
        PrintWriter err = spec.commandLine().getErr();
        ChaosPlan plan = plan();
        var folder = new ScratchFolder("chaos", keep, err);
        Report report;
        try (UntilSignal owner = new UntilSignal(err, UntilSignal.INTERRUPTED)) {
            owner.own(() -> folder);
            ChaosRun run = new ChaosRun(plan, folder.path(), err::println);
            owner.own(() -> run);
            Tessera.logTo(new FileOutputStream(run.openLog().toFile(), true));
            try {
                report = run.run();
            } catch (StartFailure e) {
                folder.keepIf(!run.isClosed());
                throw e;
            }
            folder.keepIf(!report.passed() && !run.isClosed());
        }
        spec.commandLine().getOut().println(json ? report.json() : report.table());
        return report.passed() ? ExitCode.OK : ExitCode.SOFTWARE;
    }

    private ChaosPlan plan() {
        int unlessGiven =
                spec.commandLine().getParseResult().hasMatchedOption("--faults") ? MAX_SECONDS : DEFAULT_SECONDS;
        return new ChaosPlan(
                seed,
                Duration.ofSeconds(
                        Flags.within(spec, "--seconds", seconds == null ? unlessGiven : seconds, 1, MAX_SECONDS)),
                Flags.within(spec, "--faults", faults, 1, MAX_FAULTS),
                only.isEmpty() ? usualKinds() : Set.copyOf(only),
                Flags.within(spec, "--bots", bots, MIN_BOTS, MAX_BOTS),
                Flags.within(spec, "--zones", zones, 2, MAX_ZONES),
                sabotage,
                !noTimeBars);
    }

    /** Under sabotage, the fault that needs the missing check. */
    private Set<FaultKind> usualKinds() {
        if (sabotage == null) {
            return EnumSet.allOf(FaultKind.class);
        }
        return switch (sabotage) {
            case FENCE -> Set.of(FaultKind.ZONE_FREEZE);
            case REPEAT -> Set.of(FaultKind.ZONE_REDIS_REPLIES_LOST);
        };
    }
}
