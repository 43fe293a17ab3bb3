package dev.tessera.tests.login;

import dev.tessera.login.LoginService;
import dev.tessera.node.rpc.Peers;
import dev.tessera.protocol.login.LoginGrpc;
import dev.tessera.tests.events.TestBus;
import dev.tessera.tests.harness.TestService;
import dev.tessera.tests.harness.TestStores;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.config.ScheduledTaskHolder;
import org.springframework.util.function.SingletonSupplier;

/** A replica of login, with a database and topics that only its fellow replicas share. */
public record TestLogin(Map<String, String> environment, TestService service) implements AutoCloseable {
    private static final SingletonSupplier<TestLogin> SHARED = SingletonSupplier.of(() -> start(Map.of()));

    /** Has the default settings. Do not close it. */
    public static TestLogin shared() {
        return SHARED.obtain();
    }

    static TestLogin start(Map<String, String> settings) {
        Map<String, String> environment = new HashMap<>(TestStores.shared().environment());
        environment.put("TESSERA_EVENTS_PREFIX", UUID.randomUUID().toString());
        environment.putAll(settings);
        return new TestLogin(environment, TestService.start(LoginService.class, "login", environment));
    }

    TestLogin replica(Map<String, String> changes) {
        return start(changed(changes));
    }

    Map<String, String> changed(Map<String, String> changes) {
        Map<String, String> changed = new HashMap<>(environment);
        changed.putAll(changes);
        return changed;
    }

    /** Does now what the service would do within a minute. */
    public static void runScheduledJobs(TestService service) {
        service.bean(ScheduledTaskHolder.class)
                .getScheduledTasks()
                .forEach(job -> job.getTask().getRunnable().run());
    }

    public Api api() {
        return new Api(service.httpUrl());
    }

    public JdbcClient database() {
        return service.bean(JdbcClient.class);
    }

    public TestBus newBus() {
        return new TestBus(environment);
    }

    LoginGrpc.LoginBlockingStub rpc() {
        return LoginGrpc.newBlockingStub(service.bean(Peers.class).channel(service.grpcAddress()));
    }

    @Override
    public void close() {
        service.close();
    }
}
