package dev.tessera.tests.seamless;

import dev.tessera.game.Audience;
import dev.tessera.game.EntityId;
import dev.tessera.game.Game;
import dev.tessera.game.Live;
import dev.tessera.game.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/** A game on a plain of 16 km with 10,000 herds, a town of two players to a line, and vaults that are instances. */
public final class Frontier implements Game {
    @Live(Audience.EVERYONE)
    record Nudges(int count) {}

    record Nudge(EntityId target) {}

    record Nudged() {}

    record Delve(String name) {}

    record Surface() {}

    record Dig() {}

    @Override
    public void define(Rules rules) {
        rules.player()
                .has(new Nudges(0))
                .onRequest(Nudge.class, (me, nudge) -> me.send(nudge.target(), new Nudged()))
                .onRequest(Delve.class, (me, delve) -> me.enterInstance("vault", "door", delve.name()))
                .onRequest(Surface.class, (me, surface) -> me.leaveInstance())
                .onRequest(Dig.class, (me, dig) -> me.spawn("herd", me.position()))
                .on(
                        Nudged.class,
                        (me, nudged) -> me.set(new Nudges(me.get(Nudges.class).count() + 1)));
        rules.kind("herd")
                .spawnsAt("pasture")
                .every(
                        Duration.ofSeconds(1),
                        herd -> herd.walkTo(herd.home().plus(herd.random().nextDouble(3), 0)));
    }

    static void writeMaps(Path maps) throws IOException {
        String ground = "legend: {'.': {name: ground, walkable: true}}\n";
        StringBuilder plain = new StringBuilder(
                ground + "tileMetres: 16\ntiles: |\n" + ("  " + ".".repeat(1000) + "\n").repeat(1000));
        plain.append("markers:\n  - {name: start, x: 7990, y: 8000}\n");
        for (int i = 0; i < 10_000; i++) {
            plain.append("  - {name: pasture, x: " + (i % 100 * 160 + 80) + ", y: " + (i / 100 * 160 + 80) + "}\n");
        }
        String room = ground + "tileMetres: 20\ntiles: '.'\nmarkers: [{name: door, x: 5, y: 5}]\n";
        Files.createDirectories(maps);
        Files.writeString(maps.resolve("plain.yml"), plain);
        Files.writeString(maps.resolve("town.yml"), room + "capacity: 2\n");
        Files.writeString(maps.resolve("vault.yml"), room + "instanced: true\n");
    }
}
