package dev.tessera.infra.chaos;

import dev.tessera.infra.chaos.rig.Sabotage;
import dev.tessera.infra.chaos.schedule.FaultKind;
import java.time.Duration;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a chaos run does. Faults stop at whichever limit comes first.
 *
 * @param timeBars whether a missed bar fails the run; it is reported either way
 */
public record ChaosPlan(
        long seed,
        Duration maxTime,
        int maxFaults,
        Set<FaultKind> kinds,
        int bots,
        int zones,
        @Nullable Sabotage sabotage,
        boolean timeBars) {}
