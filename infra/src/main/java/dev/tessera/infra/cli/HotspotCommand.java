package dev.tessera.infra.cli;

import dev.tessera.infra.bench.BenchPlan;
import dev.tessera.infra.bench.BenchReport;
import dev.tessera.infra.bench.BenchRun;
import dev.tessera.infra.machine.Installation;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code tessera bench hotspot}. */
@Command(
        name = "hotspot",
        sortOptions = false,
        sortSynopsis = false,
        description = "All players walk in one 50 m square, and poke each other. Fails on a disconnect or a lost poke.")
// picocli sets the spec.
@SuppressWarnings("NullAway.Init")
final class HotspotCommand implements Callable<Integer> {
    /** As many as the gateway's default limits let in from one address at once. */
    private static final int MAX_PLAYERS = 5000;

    private static final int MAX_ZONES = 32;
    private static final int MAX_SECONDS = 3600;

    @Spec
    CommandSpec spec;

    @Option(names = "--players", paramLabel = "N", description = "Players in the square (${DEFAULT-VALUE}).")
    int players = 1000;

    @Option(names = "--zones", paramLabel = "N", description = "Zone replicas (${DEFAULT-VALUE}).")
    int zones = 2;

    @Option(names = "--seconds", paramLabel = "S", description = "How long to measure (${DEFAULT-VALUE}).")
    int seconds = 20;

    @Option(names = "--warmup", paramLabel = "S", description = "How long all walk before that (${DEFAULT-VALUE}).")
    int warmup = 25;

    @Option(names = "--keep", description = "Keep the logs and data also when the run passes.")
    boolean keep;

    @Option(names = "--json", description = "End with one line of JSON instead of a table.")
    boolean json;

    @Override
    public Integer call() throws IOException, InterruptedException {
        BenchPlan plan = new BenchPlan(
                Installation.current().benchGame(),
                Flags.within(spec, "--players", players, 2, MAX_PLAYERS),
                Flags.within(spec, "--zones", zones, 1, MAX_ZONES),
                Duration.ofSeconds(Flags.within(spec, "--warmup", warmup, 0, MAX_SECONDS)),
                Duration.ofSeconds(Flags.within(spec, "--seconds", seconds, 1, MAX_SECONDS)));
        BenchReport report = measure(plan, spec.commandLine().getErr());
        spec.commandLine().getOut().println(json ? report.json() : report.table());
        return report.passed() ? ExitCode.OK : ExitCode.SOFTWARE;
    }

    private BenchReport measure(BenchPlan plan, PrintWriter err) throws IOException, InterruptedException {
        var folder = new ScratchFolder("bench", keep, err);
        try (UntilSignal owner = new UntilSignal(err, UntilSignal.INTERRUPTED)) {
            owner.own(() -> folder);
            BenchRun run = new BenchRun(plan, folder.path(), err::println);
            owner.own(() -> run);
            Tessera.logTo(new FileOutputStream(run.openLog().toFile(), true));
            boolean passed = false;
            try {
                BenchReport report = run.run();
                passed = report.passed();
                return report;
            } finally {
                folder.keepIf(!passed && !run.isClosed());
            }
        }
    }
}
