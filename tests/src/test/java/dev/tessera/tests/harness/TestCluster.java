package dev.tessera.tests.harness;

import dev.tessera.infra.cluster.Cluster;
import dev.tessera.infra.cluster.ClusterPlan;
import java.net.URI;
import java.util.Map;
import java.util.function.Consumer;
import org.springframework.util.function.SingletonSupplier;

/** All services with two zones and the sample game, on free ports and on stores of their own. Thread-safe. */
public final class TestCluster implements AutoCloseable {
    private static final SingletonSupplier<TestCluster> SHARED =
            SingletonSupplier.of(() -> start(Map.of("TESSERA_ZONE_DEBUG", "true")));

    private final Cleanup cleanup = new Cleanup();
    private final Cluster cluster;

    private TestCluster(Consumer<ClusterPlan> changes) {
        try {
            ClusterPlan plan = new ClusterPlan(cleanup.temporaryFolder()).progress(System.out::println);
            if (Containers.engineAnswers()) {
                plan.settings(Containers.start(cleanup));
            }
            changes.accept(plan);
            cluster = Cluster.prepare(plan);
            cleanup.add(cluster::close);
            cluster.start();
        } catch (RuntimeException e) {
            cleanup.close();
            throw e;
        }
    }

    /** Started once for all tests. Do not close it or stop its parts, and expect other tests' players in it. */
    public static TestCluster shared() {
        return SHARED.obtain();
    }

    /** A cluster for one test class alone, with these variables added for every service. */
    public static TestCluster start(Map<String, String> settings) {
        return start(plan -> plan.settings(settings));
    }

    /** A cluster for one test class alone, such as {@code start(plan -> plan.processes(true))}. */
    public static TestCluster start(Consumer<ClusterPlan> changes) {
        return new TestCluster(changes);
    }

    /** The first gateway's public address, with no slash at the end. */
    public URI url() {
        return cluster.url();
    }

    /** For its replicas, processes, beans and stores. */
    public Cluster cluster() {
        return cluster;
    }

    @Override
    public void close() {
        cleanup.close();
    }
}
