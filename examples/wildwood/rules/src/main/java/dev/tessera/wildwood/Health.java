package dev.tessera.wildwood;

import dev.tessera.game.Audience;
import dev.tessera.game.Entity;
import dev.tessera.game.Live;

@Live(Audience.EVERYONE)
record Health(int points, int max) {
    static boolean isAlive(Entity entity) {
        return entity.get(Health.class).points() > 0;
    }

    Health plus(int change) {
        return new Health(Math.max(0, Math.min(max, points + change)), max);
    }

    Health full() {
        return new Health(max, max);
    }
}
