package dev.tessera.wildwood.bots;

import dev.tessera.client.GameMap;

/** A walk into a portal, and the wait there to be taken through. */
final class Journey implements Errand {
    private static final long GIVE_UP_MILLIS = 40_000;

    private final Body body;
    private final GameMap.Portal portal;
    private final long deadlineMillis;

    Journey(Body body, GameMap.Portal portal) {
        this.body = body;
        this.portal = portal;
        deadlineMillis = body.millis() + GIVE_UP_MILLIS;
    }

    @Override
    public boolean step() {
        return body.millis() < deadlineMillis && body.approach(portal.position(), portal.radiusMetres() * 0.8);
    }
}
