package dev.tessera.wildwood.bots;

import dev.tessera.client.Entity;
import dev.tessera.client.GameEvent;
import dev.tessera.client.GameMap;
import dev.tessera.client.Wallet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Chooses one bot's errands, one after another. */
final class Day {
    private static final String HOME_MAP = "meadow";
    private static final double TOWN_METRES = 16;
    private static final double ROAM_METRES = 22;
    private static final double HUNT_METRES = 25;
    private static final double THREAT_METRES = 3;
    private static final long GLANCE_GAP_MILLIS = 500;
    private static final long PANIC_MILLIS = 3_000;

    private final Body body;
    private final Purse purse;
    private final Wounds wounds = new Wounds();

    /** How often this bot's strolls lead to town. Bots differ, so that both town and woods have company. */
    private final double homeliness;

    private String map = "";
    private @Nullable Entity vendor;
    private @Nullable Errand errand;
    private long glanceAtMillis;

    Day(Body body) {
        this.body = body;
        purse = new Purse(body);
        homeliness = Math.pow(body.bot().random().nextDouble(), 2);
    }

    void hear(GameEvent event) {
        switch (event.name()) {
            case Wallet.CHANGED -> purse.changed(event.as(Wallet.class));
            case "fell" -> errand = null;
            default -> {}
        }
    }

    void step() {
        body.tick();
        if (!map.equals(body.view().map().name())) {
            map = body.view().map().name();
            vendor = null;
            errand = null;
        }
        purse.step();
        if (errand instanceof Stroll && body.millis() >= glanceAtMillis) {
            glance();
        }
        if (errand == null) {
            errand = choose();
        }
        if (!errand.step()) {
            errand = null;
        }
    }

    /** A bot that a monster has come up to either fights it or runs. */
    private void glance() {
        glanceAtMillis = body.millis() + GLANCE_GAP_MILLIS;
        List<Entity> monsters = body.monsters();
        if (!monsters.isEmpty() && body.reaches(monsters.get(0).position(), THREAT_METRES)) {
            glanceAtMillis = body.millis() + PANIC_MILLIS;
            errand = hunt(body.paced(0.1, 1), THREAT_METRES).orElseGet(() -> Stroll.awayFrom(body, monsters.get(0)));
        }
    }

    private Errand choose() {
        wounds.look(body.monsters(), body.millis());
        if (vendor == null) {
            vendor = body.view().others("vendor").stream().findFirst().orElse(null);
        }
        if (vendor != null && purse.potionsToBuy() > 0) {
            return new Shopping(body, purse, vendor);
        }
        // The cavern is small, so bots leave it more readily than they come.
        List<GameMap.Portal> portals = body.view().map().portals();
        if (!portals.isEmpty() && body.chance(map.equals(HOME_MAP) ? 0.02 : 0.1)) {
            return new Journey(body, portals.get(body.bot().random().nextInt(portals.size())));
        }
        return hunt(body.paced(0.12, 1), HUNT_METRES).orElseGet(this::stroll);
    }

    private Optional<Errand> hunt(double eagerness, double metres) {
        return body.chance(eagerness) ? Hunt.within(body, wounds, metres) : Optional.empty();
    }

    private Errand stroll() {
        return vendor != null && body.chance(homeliness)
                ? Stroll.around(body, vendor.position(), TOWN_METRES)
                : Stroll.around(body, body.position(), ROAM_METRES);
    }
}
