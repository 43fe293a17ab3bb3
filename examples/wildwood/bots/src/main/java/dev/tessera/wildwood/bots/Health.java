package dev.tessera.wildwood.bots;

import dev.tessera.client.Entity;

/** The visible record of players and monsters. */
record Health(int points, int max) {
    private static final Health NONE = new Health(0, 0);

    static Health of(Entity entity) {
        return entity.get(Health.class).orElse(NONE);
    }

    boolean alive() {
        return points > 0;
    }

    boolean unhurt() {
        return points == max;
    }
}
