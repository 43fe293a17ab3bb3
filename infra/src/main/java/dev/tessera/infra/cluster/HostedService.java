package dev.tessera.infra.cluster;

import dev.tessera.infra.machine.StartFailure;
import dev.tessera.infra.machine.Waiting;
import dev.tessera.infra.process.FailureCause;
import dev.tessera.infra.process.Member;
import dev.tessera.infra.process.StopRule;
import dev.tessera.infra.process.StopStage;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.config.BeanPostProcessor;
import org.springframework.boot.SpringApplication;
import org.springframework.context.ConfigurableApplicationContext;

/** A replica that runs in this JVM, and starts on a thread of its own. Thread-safe. */
final class HostedService implements Member {
    private final Replica replica;
    private final Map<String, String> settings;
    private final ReentrantLock loggingSetUp;
    private final Thread starter;

    private volatile @Nullable ConfigurableApplicationContext context;
    private volatile @Nullable Throwable failure;
    private volatile boolean stopped;

    /** @param loggingSetUp shared by the replicas: logging is the JVM's, and only one at a time may configure it */
    HostedService(Replica replica, Map<String, String> settings, ReentrantLock loggingSetUp) {
        this.replica = replica;
        this.settings = settings;
        this.loggingSetUp = loggingSetUp;
        this.starter = new Thread(this::run, replica.name());
    }

    @Override
    public String name() {
        return replica.name();
    }

    @Override
    public StopStage stopStage() {
        return replica.service().stopStage();
    }

    @Override
    public void start() {
        starter.start();
    }

    private void run() {
        loggingSetUp.lock();
        try {
            Service service = replica.service();
            SpringApplication application = SharedJvm.application(service.mainClass(), service.id(), settings);
            application.addInitializers(fresh -> {
                endTurn();
                fresh.getBeanFactory().addBeanPostProcessor(new BeanPostProcessor() {
                    @Override
                    public Object postProcessBeforeInitialization(Object bean, String name) {
                        giveUpIfStopped();
                        return bean;
                    }
                });
            });
            giveUpIfStopped();
            context = application.run();
        } catch (RuntimeException | LinkageError e) {
            failure = e;
        } finally {
            endTurn();
        }
    }

    private void endTurn() {
        if (loggingSetUp.isHeldByCurrentThread()) {
            loggingSetUp.unlock();
        }
    }

    /** Spring cannot close a context that is still starting, so the start is made to fail. */
    private void giveUpIfStopped() {
        if (stopped && context == null) {
            throw new CancellationException(name() + " was stopped while it started.");
        }
    }

    @Override
    public void checkStarting() {
        Throwable cause = failure;
        if (stopped) {
            throw new StartFailure(name() + " was stopped while it started.");
        }
        if (cause != null) {
            throw new StartFailure(name() + " failed to start: " + FailureCause.of(cause) + ".", cause);
        }
    }

    <T> T bean(Class<T> type) {
        Waiting.until(Waiting.START_LIMIT, () -> !starter.isAlive());
        ConfigurableApplicationContext running = context;
        if (running == null) {
            throw new IllegalStateException(name() + " has not started");
        }
        return running.getBean(type);
    }

    @Override
    public void stop() {
        stopped = true;
        Waiting.until(StopRule.GRACE, () -> !starter.isAlive());
        ConfigurableApplicationContext running = context;
        if (running != null) {
            Thread closer = new Thread(running::close, name());
            closer.start();
            Waiting.until(StopRule.GRACE, () -> !closer.isAlive());
        }
    }
}
