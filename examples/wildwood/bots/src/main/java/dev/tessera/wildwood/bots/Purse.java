package dev.tessera.wildwood.bots;

import dev.tessera.client.Entity;
import dev.tessera.client.Wallet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** A bot's gold and potions, and what it does with them in passing: drinking and giving. */
final class Purse {
    private static final int POTION_PRICE = 5;
    private static final double GIFT_METRES = 7;
    private static final long DRINK_GAP_MILLIS = 1_500;

    /** The event can be missed across a resume, so the wallet is also asked for now and then. */
    private static final long RECOUNT_GAP_MILLIS = 60_000;

    private final Body body;
    private Wallet wallet = Wallet.EMPTY;
    private @Nullable CompletableFuture<Wallet> recount;
    private long recountAtMillis;
    private long drinkAtMillis;

    Purse(Body body) {
        this.body = body;
    }

    void changed(Wallet now) {
        wallet = now;
        recount = null;
    }

    /** How many potions to buy. A busy bot keeps some gold back, to have something to give. */
    int potionsToBuy() {
        long spare = wallet.balance("gold") - (long) body.paced(0, 3);
        long lacking = (long) body.paced(5, 20) - wallet.count("potion");
        return (int) Math.max(0, Math.min(spare / POTION_PRICE, lacking));
    }

    void step() {
        keepCount();
        if (body.handsFree() && !drink()) {
            give();
        }
    }

    private void keepCount() {
        if (recount != null && recount.isDone()) {
            changed(recount.isCompletedExceptionally() ? wallet : recount.join());
        } else if (recount == null && body.millis() >= recountAtMillis) {
            recountAtMillis = body.millis() + RECOUNT_GAP_MILLIS;
            recount = body.bot().player().wallet();
        }
    }

    private boolean drink() {
        if (wallet.count("potion") == 0 || body.millis() < drinkAtMillis) {
            return false;
        }
        Health health = Health.of(body.view().self());
        if (health.points() > health.max() * body.paced(0.5, 0.95)) {
            return false;
        }
        drinkAtMillis = body.millis() + DRINK_GAP_MILLIS;
        body.request("drink", Map.of());
        return true;
    }

    private void give() {
        double giftsPerSecond = body.paced(0.01, 2);
        if (wallet.balance("gold") == 0
                || !body.chance(giftsPerSecond * body.view().map().tickMillis() / 1000)) {
            return;
        }
        List<Entity> near = body.view().others("player").stream()
                .takeWhile(other -> body.reaches(other.position(), GIFT_METRES))
                .filter(other -> body.bot().isBot(other.id()))
                .toList();
        if (!near.isEmpty()) {
            Entity lucky = near.get(body.bot().random().nextInt(near.size()));
            body.request("give", Map.of("to", lucky.id(), "gold", 1));
        }
    }
}
