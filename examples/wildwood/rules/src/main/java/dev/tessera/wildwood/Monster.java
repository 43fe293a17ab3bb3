package dev.tessera.wildwood;

import dev.tessera.game.Audience;
import dev.tessera.game.Entity;
import dev.tessera.game.Live;
import dev.tessera.game.Rules;
import dev.tessera.game.Self;
import java.time.Duration;
import java.util.Optional;

/** A kind of beast: it prowls near its lair, chases whoever comes close, and drops coins when it dies. */
record Monster(String kind, String lair, int health, int damage, double metresPerSecond, int gold) {
    /** Which of its lives this is. Each life's coins are paid once, whatever a crash rewinds. */
    @Live(Audience.NOBODY)
    record Life(long number) {}

    record Rise() {}

    private static final double SIGHT_METRES = 6;
    private static final double BITE_METRES = 1.6;
    private static final double LEASH_METRES = 15;
    private static final double PROWL_METRES = 2;

    void define(Rules rules) {
        rules.kind(kind)
                .has(new Health(health, health), new Life(1))
                .spawnsAt(lair)
                .speed(metresPerSecond)
                .every(Duration.ofMillis(200), this::think)
                .on(Hit.class, this::hurt)
                .on(Rise.class, (me, rise) -> {
                    me.set(
                            me.get(Health.class).full(),
                            new Life(me.get(Life.class).number() + 1));
                    me.teleport(me.home());
                    me.act("");
                });
    }

    private void think(Self me) {
        if (!Health.isAlive(me)) {
            return;
        }
        Optional<Entity> prey = me.near("player", SIGHT_METRES).stream()
                .filter(player ->
                        !Heroes.isSafe(me, player) && player.position().distanceTo(me.home()) < LEASH_METRES)
                .findFirst();
        if (prey.isPresent()) {
            hunt(me, prey.get());
        } else if (me.position().distanceTo(me.home()) > 2 * PROWL_METRES
                || me.random().nextInt(20) == 0) {
            me.walkTo(me.home()
                    .plus(
                            me.random().nextDouble(-PROWL_METRES, PROWL_METRES),
                            me.random().nextDouble(-PROWL_METRES, PROWL_METRES)));
        }
    }

    private void hunt(Self me, Entity prey) {
        if (me.distanceTo(prey) > BITE_METRES) {
            me.walkTo(prey.position());
            return;
        }
        me.stop();
        me.face(prey.position());
        if (me.isReady("bite")) {
            me.cooldown("bite", Duration.ofMillis(1200));
            me.act("attack");
            me.send(prey.id(), new Hit(me.id(), damage));
        }
    }

    private void hurt(Self me, Hit hit) {
        // Another blow may have come first.
        me.require(Health.isAlive(me), "already_dead");
        me.set(me.get(Health.class).plus(-hit.damage()));
        if (Health.isAlive(me)) {
            me.act("hurt");
            return;
        }
        me.stop();
        me.act("die");
        long life = me.get(Life.class).number();
        me.commit("kill").once(life).score(hit.by(), Quest.HUNTERS, 1).then(hit.by(), new Quest.Slew(kind));
        Coins.drop(me, life, gold + me.random().nextInt(gold));
        me.after(Duration.ofSeconds(15), new Rise());
    }
}
