package dev.tessera.infra.bench;

import dev.tessera.infra.bench.load.Entrance;
import dev.tessera.infra.bench.load.Swarm;
import dev.tessera.infra.bench.load.Traffic;
import dev.tessera.infra.cluster.Cluster;
import dev.tessera.infra.cluster.ClusterPlan;
import dev.tessera.infra.cluster.Replica;
import dev.tessera.infra.cluster.Service;
import dev.tessera.infra.machine.Waiting;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** One run: start, enter, warm up, measure, count the pokes. One thread runs it; any may close it, also meanwhile. */
public final class BenchRun implements AutoCloseable {
    /** Both compilers, and a collector without threads of its own, as all the JVMs share one machine's cores. */
    private static final String FAST_JVM = "-XX:+UseSerialGC -Xms384m -Xmn192m -XX:MetaspaceSize=128m";

    private static final Duration SETTLE_LIMIT = Duration.ofSeconds(90);
    private static final Duration SURVEY_GAP = Duration.ofSeconds(1);
    private static final Duration POKE_LIMIT = Duration.ofSeconds(10);
    /** How long a poke's double is waited for. */
    private static final Duration ECHO_TIME = Duration.ofSeconds(2);

    private final BenchPlan plan;
    private final Consumer<String> progress;
    private final Cluster cluster;
    private final Swarm swarm;
    private volatile boolean closed;

    /** Starts nothing yet. */
    public BenchRun(BenchPlan plan, Path folder, Consumer<String> progress) {
        this.plan = plan;
        this.progress = line -> {
            if (!closed) {
                progress.accept(line);
            }
        };
        String options = System.getenv().getOrDefault(ClusterPlan.JAVA_OPTIONS, "");
        cluster = Cluster.prepare(new ClusterPlan(folder)
                .game(plan.game())
                .processes(true)
                .replicas(Service.ZONE, plan.zones())
                .settings(Map.of(ClusterPlan.JAVA_OPTIONS, options.isBlank() ? FAST_JVM : options))
                .progress(this.progress));
        swarm = new Swarm(cluster.url(), plan.players());
    }

    /** The log for all that libraries in this process print. */
    public Path openLog() {
        return cluster.data().openLog("bench");
    }

    public BenchReport run() throws InterruptedException {
        cluster.start();
        CpuReading atStart = CpuReading.of(cluster);
        Replica world = cluster.replicas(Service.WORLD).get(0);
        var survey = new ZoneSurvey(world, cluster.unshownAdminPassword().orElseThrow());
        new Entrance(cluster.url(), swarm, progress).admit(plan.players());
        boolean settled = warmUp(world, survey);

        progress.accept("Measuring for " + plan.window().toSeconds() + " s");
        Layout first = survey.read();
        CpuReading before = CpuReading.of(cluster);
        swarm.openWindow();
        Thread.sleep(plan.window().toMillis());
        Traffic traffic = swarm.closeWindow();
        CpuReading after = CpuReading.of(cluster);
        double loadAverage = ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage();
        Layout last = survey.read();

        progress.accept("Waiting for the last pokes");
        Waiting.until(POKE_LIMIT, () -> swarm.pokes().lost() == 0);
        Thread.sleep(ECHO_TIME.toMillis());
        var servers = new BenchReport.Servers(
                names(Service.ZONE),
                names(Service.GATEWAY),
                after.since(before),
                loadAverage,
                last,
                settled && last.hasTheCellsOf(first),
                CpuReading.of(cluster).exitedSince(atStart));
        return new BenchReport(plan, traffic, swarm.pokes(), swarm.mishaps(), servers);
    }

    /** Returns whether the cells came to rest. */
    private boolean warmUp(Replica world, ZoneSurvey survey) throws InterruptedException {
        progress.accept("Warming up for " + plan.warmUp().toSeconds() + " s, and until the cells are at rest");
        long warmNanos = System.nanoTime() + plan.warmUp().toNanos();
        var rest = new CellRest();
        while (true) {
            Layout layout = survey.read();
            long now = System.nanoTime();
            if (rest.observe(layout, now)) {
                progress.accept(layout.describe());
            }
            if (now - warmNanos >= 0 && rest.isReached(now) && world.isHealthy("placement")) {
                return true;
            }
            if (now - warmNanos > SETTLE_LIMIT.toNanos()) {
                progress.accept("The cells did not come to rest; measuring all the same");
                return false;
            }
            Thread.sleep(SURVEY_GAP.toMillis());
        }
    }

    private List<String> names(Service service) {
        return cluster.replicas(service).stream().map(Replica::name).toList();
    }

    public boolean isClosed() {
        return closed;
    }

    @Override
    public void close() {
        closed = true;
        try (cluster) {
            swarm.close();
        }
    }
}
