package dev.tessera.infra.bench.load;

import java.util.Map;

/**
 * What has become of the pokes so far.
 *
 * @param delivered those that reached their target exactly once, and nobody else
 * @param lost those that have not reached their target, refused ones included
 * @param doubled those that reached it more than once, or reached another player
 * @param refusals by error code
 */
public record PokeCount(int sent, int delivered, int lost, int doubled, Map<String, Integer> refusals) {}
