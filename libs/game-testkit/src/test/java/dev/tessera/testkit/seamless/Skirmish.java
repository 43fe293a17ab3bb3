package dev.tessera.testkit.seamless;

import dev.tessera.game.Audience;
import dev.tessera.game.Entity;
import dev.tessera.game.EntityId;
import dev.tessera.game.Game;
import dev.tessera.game.Live;
import dev.tessera.game.Point;
import dev.tessera.game.Rules;
import dev.tessera.game.Self;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A game of running, chasing, blows and loot, whose entities keep evidence of all that is done to them. */
final class Skirmish implements Game {
    /** The marks of the latest blows, and how many came twice. */
    @Live(Audience.NOBODY)
    record Scars(String marks, int doubled) {}

    @Live(Audience.EVERYONE)
    record Health(int points) {}

    @Live(Audience.NOBODY)
    record Life(int number) {}

    @Live(Audience.OWNER)
    record Blessings(int count) {}

    @Live(Audience.NOBODY)
    record Source(EntityId wolf, int life) {}

    record Blast() {}

    record Shout(EntityId to) {}

    record Loot() {}

    record Pray() {}

    record Blink(double x, double y) {}

    record Hit(String mark) {}

    record Blessed() {}

    record Vanish() {}

    static final double SIDE_METRES = 120;
    static final double VIEW_METRES = 15;

    private static final int MARK_LENGTH = 8;
    private static final int KEPT_MARKS = 32;

    /** Every blow as "target mark", when it is dealt and when it is taken. Rewinds do not reach these. */
    final List<String> dealt = new ArrayList<>();

    final List<String> taken = new ArrayList<>();

    @Override
    public void define(Rules rules) {
        rules.player()
                .has(new Health(0), new Scars("", 0), new Blessings(0))
                .onRequest(
                        Blast.class,
                        (me, blast) -> Stream.of("wolf", "player")
                                .flatMap(kind -> me.near(kind, 6).stream())
                                .forEach(other -> strike(me, other.id())))
                .onRequest(Shout.class, (me, shout) -> strike(me, shout.to()))
                .onRequest(
                        Loot.class,
                        (me, loot) -> me.near("drop", 10).stream().findFirst().ifPresent(drop -> loot(me, drop)))
                .onRequest(
                        Pray.class,
                        (me, pray) ->
                                me.commit("pray").give(me.id(), "faith", 1).then(me.id(), new Blessed()))
                .onRequest(Blink.class, (me, blink) -> me.teleport(new Point(blink.x(), blink.y())))
                .on(Blessed.class, (me, blessed) -> {
                    me.set(new Blessings(me.get(Blessings.class).count() + 1));
                    me.commit("tithe").give(me.id(), "tithe", 1);
                })
                .on(Hit.class, this::suffer);
        rules.kind("wolf")
                .has(new Health(0), new Scars("", 0), new Life(1))
                .speed(4)
                .every(Duration.ofMillis(700), this::hunt)
                .on(Hit.class, (wolf, hit) -> {
                    suffer(wolf, hit);
                    if (wolf.get(Health.class).points() % 8 == 1) {
                        int life = wolf.get(Life.class).number();
                        wolf.spawn("drop", wolf.position(), new Source(wolf.id(), life));
                        wolf.set(new Life(life + 1));
                    }
                });
        rules.kind("drop")
                .has(new Source(new EntityId(0), 0))
                .onSpawn(drop -> drop.after(Duration.ofSeconds(4), new Vanish()))
                .on(Vanish.class, (drop, vanish) -> drop.despawn());
    }

    private void hunt(Self wolf) {
        Optional<Entity> prey = wolf.near("player", 10).stream().findFirst();
        if (prey.isPresent() && wolf.distanceTo(prey.get()) < 3) {
            wolf.act("bite");
            strike(wolf, prey.get().id());
        }
        wolf.walkTo(prey.map(Entity::position).orElse(wolf.home()));
    }

    private static void loot(Self me, Entity drop) {
        Source source = drop.get(Source.class);
        me.commit("loot")
                .once(source.wolf(), source.life())
                .give(me.id(), "gold", 1)
                .then(drop.id(), new Vanish());
    }

    private void strike(Self by, EntityId target) {
        String mark = Long.toString(by.random().nextLong(1L << 35, 1L << 40), 32);
        dealt.add(target + " " + mark);
        by.send(target, new Hit(mark));
    }

    private void suffer(Self me, Hit hit) {
        taken.add(me.id() + " " + hit.mark());
        Scars scars = me.get(Scars.class);
        String marks = hit.mark() + "," + scars.marks();
        me.set(
                new Health(me.get(Health.class).points() + 1),
                new Scars(
                        marks.substring(0, Math.min(marks.length(), KEPT_MARKS * (MARK_LENGTH + 1))),
                        scars.doubled() + (scars.marks().contains(hit.mark()) ? 1 : 0)));
    }
}
