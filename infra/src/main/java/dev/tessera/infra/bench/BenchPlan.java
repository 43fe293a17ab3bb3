package dev.tessera.infra.bench;

import java.nio.file.Path;
import java.time.Duration;

/**
 * What a benchmark does.
 *
 * @param game a folder with the rules of Crowd, and one map with no walls but its edges
 * @param warmUp the least time between the last player's entry and the window
 * @param window how long it measures
 */
public record BenchPlan(Path game, int players, int zones, Duration warmUp, Duration window) {}
