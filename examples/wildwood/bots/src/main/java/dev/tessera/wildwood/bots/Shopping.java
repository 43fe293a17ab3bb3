package dev.tessera.wildwood.bots;

import dev.tessera.client.Entity;
import java.util.Map;

/** A trip to the vendor for potions. */
record Shopping(Body body, Purse purse, Entity vendor) implements Errand {
    private static final double REACH_METRES = 3.2;

    @Override
    public boolean step() {
        int count = purse.potionsToBuy();
        if (count == 0) {
            return false;
        }
        if (body.handsFree() && body.reaches(vendor.position(), REACH_METRES)) {
            body.request("buy", Map.of("vendor", vendor.id(), "count", count));
            return false;
        }
        return body.approach(vendor.position(), REACH_METRES - 0.5);
    }
}
