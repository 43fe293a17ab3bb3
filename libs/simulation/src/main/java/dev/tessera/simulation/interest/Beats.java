package dev.tessera.simulation.interest;

/** Spreads work that each entity needs only now and then over the ticks. */
final class Beats {
    private Beats() {}

    static boolean isDue(long tick, long entity, int everyTicks) {
        return (tick + (entity >>> 13)) % everyTicks == 0;
    }
}
