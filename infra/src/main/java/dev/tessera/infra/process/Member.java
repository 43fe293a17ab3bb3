package dev.tessera.infra.process;

import dev.tessera.infra.machine.StartFailure;

/** A part of a cluster that starts and stops: a child process, or a service in this JVM. Thread-safe. */
public interface Member {
    String name();

    StopStage stopStage();

    /** Returns at once. Does nothing after {@link #stop}. */
    void start();

    /** Throws a {@link StartFailure} with the cause if the start has failed or was called off. */
    void checkStarting();

    /** Returns once it has stopped for good. */
    void stop();
}
