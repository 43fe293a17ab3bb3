package dev.tessera.infra.bench.load;

import java.util.Map;

/** What has gone wrong since the first player connected, each counted by its cause. */
public record Mishaps(Map<String, Integer> disconnects, Map<String, Integer> undecodable) {}
