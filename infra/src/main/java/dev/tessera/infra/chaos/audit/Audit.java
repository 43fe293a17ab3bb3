package dev.tessera.infra.chaos.audit;

import dev.tessera.protocol.state.Leg;
import java.util.List;
import java.util.Map;

/** Holds the bots' testimony against the books. A feature with invariants of its own adds its check to {@link #run}. */
public final class Audit {
    private Audit() {}

    /** @param startingAssets what the game gives each new character */
    public static void run(
            List<Testimony> testimonies, Map<String, Long> startingAssets, Books books, Findings findings) {
        List<Leg> promised = new RequestCheck(testimonies, books, findings).run();
        new BalanceCheck(books, findings).run(testimonies, startingAssets, promised);
        new LedgerCheck(books, findings).run();
    }
}
