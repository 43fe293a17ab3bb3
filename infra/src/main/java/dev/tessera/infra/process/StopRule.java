package dev.tessera.infra.process;

import dev.tessera.infra.machine.Waiting;
import java.time.Duration;

/** When a process stops, and the signal that it takes as a request to do so. */
public record StopRule(StopStage stage, Signal signal) {
    /** How long a clean stop may take. */
    public static final Duration GRACE = Duration.ofSeconds(20);

    /** Asks the process to stop, kills it if it does not, and returns when it is gone. */
    void end(ProcessHandle process) {
        signal.send(process);
        // A frozen process would not see the request.
        Signal.CONT.send(process);
        if (!Waiting.until(GRACE, () -> hasEnded(process))) {
            process.descendants().forEach(Signal.KILL::send);
            Signal.KILL.send(process);
            Waiting.until(GRACE, () -> hasEnded(process));
        }
    }

    /** A dead orphan counts as alive until something collects it, which in a container may be never. */
    static boolean hasEnded(ProcessHandle process) {
        return !process.isAlive() || process.info().command().isEmpty();
    }
}
